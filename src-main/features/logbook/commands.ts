import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { Context, Feature } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { logbook } from '../../kernel/records/logbook';
import { readSettings, settings } from '../../kernel/records/settings';
import { PURGED_UIDS } from '../../kernel/store/ids';
import { deletedKeysSql, purge, unjournal } from '../../kernel/store/purge';
import { uidOf } from '../../kernel/store/references';
import { followItems } from './follow-items';
import { listLines } from './list';
import { writeNote } from './note';
import { writeStandup } from './standup';
import { readTrends } from './trends';

function clear({ store }: Context): number {
  const keys = store.all<{ id: number }>('SELECT id FROM logbook').map(({ id }) => id);
  store.deleteRows(logbook.name, keys);
  return keys.length;
}

function setArea({ store }: Context, { id, domain }: CheckedInput<'logbook.setArea'>): null {
  const item = items.get(store, id);
  const lines = logbook.where(store, 'item_uid = :uid AND domain IS NULL', { uid: uidOf(store, id) });
  if (!item && lines.length === 0) throw new AppError('not-found', `There is no ${id}.`);
  if (item) items.update(store, id, { domain });
  for (const line of lines) logbook.update(store, line.id, { domain });
  return null;
}

/** An imported setting is not the user's word to clear what this store holds. */
const isTurnedOff = ({ store }: Context) =>
  store.entry.command === 'settings.update' &&
  settings.touched(store).includes('logbook') &&
  !readSettings(store).logbook;

/** The lines of purged items, including those that have been deleted and that only the journal still holds. */
const LINES_OF_PURGED = `SELECT id FROM logbook WHERE item_uid IN (${PURGED_UIDS})
  UNION ALL ${deletedKeysSql(logbook.name, 'item_uid', PURGED_UIDS)}`;

export const logbookFeature = {
  handlers: {
    'logbook.list': listLines,
    'logbook.note': writeNote,
    'logbook.setArea': setArea,
    'logbook.clear': clear,
    'standup.get': writeStandup,
    'trends.get': readTrends,
  },
  longRunning: { 'logbook.clear': true },
  afterSettled: (context) => (isTurnedOff(context) ? clear(context) : followItems(context)),
  afterPurge: ({ store }) =>
    readSettings(store).logbook
      ? unjournal(store, logbook.name, LINES_OF_PURGED, {})
      : purge(store, logbook, LINES_OF_PURGED, {}),
} satisfies Feature;
