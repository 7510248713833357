import type { Context, Feature } from '../../kernel/core/feature';
import { logbook } from '../../kernel/records/logbook';
import { readSettings, settings } from '../../kernel/records/settings';
import { purge, unjournal } from '../../kernel/store/journal';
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

/** An imported setting is not the user's word to clear what this store holds. */
const isTurnedOff = ({ store }: Context) =>
  store.entry.command === 'settings.update' &&
  settings.touched(store).includes('logbook') &&
  !readSettings(store).logbook;

const PURGED_IDS = `SELECT iif("table" = 'todos', 'TODO-', 'REM-') || CAST(record AS INTEGER) FROM purged
  WHERE "table" IN ('todos', 'reminders')`;

/** The lines of purged items, including those that have been deleted and that only the journal still holds. */
const LINES_OF_PURGED = `SELECT id FROM logbook WHERE item_id IN (${PURGED_IDS})
  UNION ALL SELECT record FROM changes WHERE "table" = 'logbook' AND old ->> 'item_id' IN (${PURGED_IDS})`;

export const logbookFeature = {
  handlers: {
    'logbook.list': listLines,
    'logbook.note': writeNote,
    'logbook.clear': clear,
    'standup.get': writeStandup,
    'trends.get': readTrends,
  },
  longRunning: { 'logbook.clear': true },
  afterSettled: (context) => (isTurnedOff(context) ? clear(context) : followItems(context)),
  afterPurge: ({ store }) =>
    (readSettings(store).logbook ? unjournal : purge)(store, logbook.name, LINES_OF_PURGED, {}),
} satisfies Feature;
