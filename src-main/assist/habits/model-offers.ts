// With a model connected, the items that the user adds to lists are read afterwards, so adding never waits.
// The model may find a fact for About you, or a wording that follows the list's format notes. Both are offers.
import { foldLetters } from '../../../src-shared/text/fold';
import { findPersonalFact } from '../../../src-shared/language/lists/personal-fact';
import type { Proposal } from '../../../src-shared/records/proposals';
import { oneLine } from '../../../src-shared/text';
import type { Core } from '../../kernel/core/core';
import type { Context, Feature } from '../../kernel/core/feature';
import { askModel, noAnswers } from '../../features/model/ask';
import { modelFor } from '../../features/model/connection';
import { isQuoteFrom } from '../../features/model/question';
import { digest } from '../../platform/digest';
import { singleFlight } from '../../platform/pace';
import { commandOf, decide, offer } from '../../features/proposals/offer';
import { listItems, lists } from '../../kernel/records/lists';
import { PENDING, proposals } from '../../kernel/records/proposals';
import { idOfUid, uidOf } from '../../kernel/store/references';
import type { Store } from '../../kernel/store/store';
import { offerFact } from './about-you';
import { listItemQuestion, type ListItemRecord } from './model-prompt';

const WAITING = 'model.list-items';
/** Only the latest items wait to be read, so pasting a long list costs one request. */
const MOST_WAITING = 10;
const FORMAT_OFFERS = `key GLOB 'format:*'`;

const waitingItems = (store: Store) =>
  (store.recall<string[]>(WAITING) ?? []).map((uid) => idOfUid(store, uid));

/** What the model is told about an item, or null once the item is checked or removed. */
function recordOf(store: Store, id: string): ListItemRecord | null {
  const item = listItems.get(store, id);
  const list = item && lists.get(store, item.listId);
  if (!item || !list || item.doneAt || item.trashedAt || list.trashedAt) return null;
  return { list: list.title, formatNotes: list.formatNotes || undefined, text: item.text };
}

const wordsIn = (text: string): string[] => foldLetters(text).match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];

function offerFormat(context: Context, id: string, record: ListItemRecord, text: string): Proposal | null {
  if (!record.formatNotes || text === record.text) return null;
  // The model may rearrange the user's words. It may not add any, such as an author that it has guessed.
  const own = new Set(wordsIn(record.text));
  const allowed = new Set([...own, ...wordsIn(record.formatNotes)]);
  const words = wordsIn(text);
  if (!words.some((word) => own.has(word)) || !words.every((word) => allowed.has(word))) return null;
  return offer(context, {
    source: 'habit',
    verb: 'change',
    key: `format:${uidOf(context.store, id)}`,
    fingerprint: digest(record),
    title: `Write it as “${text}”`,
    why: `The model fitted “${record.text}” to the format of ${record.list}`,
    byModel: true,
    command: commandOf('lists.edit', { id, text }),
  });
}

async function readWaitingItems(core: Core): Promise<Proposal[]> {
  const items = await core.bookkeep((store) => {
    const ids = waitingItems(store);
    store.remember(WAITING, undefined);
    return ids.flatMap((id): [string, ListItemRecord][] => {
      const record = recordOf(store, id);
      return record ? [[id, record]] : [];
    });
  });
  if (items.length === 0 || !modelFor(core, 'lists')) return [];
  const answers = await askModel(core, 'lists', listItemQuestion(items)).catch(noAnswers);
  return core.write({ command: 'model.readListItems', action: '', actor: 'system' }, (context) =>
    items.flatMap(([id, record]) => {
      const answer = answers.get(id);
      if (!answer || digest(recordOf(context.store, id)) !== digest(record)) return [];
      const isNewFact = isQuoteFrom(answer.fact, [record.text]) && !findPersonalFact(record.text);
      const fact = isNewFact ? offerFact(context, oneLine(answer.fact), { byModel: true }) : null;
      return [fact ?? [], offerFormat(context, id, record, oneLine(answer.formatted)) ?? []].flat();
    }),
  );
}

/** An offer to reword an item also rests on its list's format notes, which its command does not name. */
function withdrawStaleFormats(context: Context): void {
  const { store } = context;
  for (const proposal of proposals.where(store, `${PENDING} AND ${FORMAT_OFFERS}`)) {
    const record = recordOf(store, idOfUid(store, proposal.key.replace('format:', '')));
    if (digest(record) !== proposal.fingerprint) decide(context, proposal, 'withdrawn');
  }
}

export function modelOffersFeature(core: Core) {
  const read = singleFlight(() => readWaitingItems(core));
  return {
    afterWrite: (context) => {
      const { touched } = context.store.entry;
      if (touched.has(listItems.name) || touched.has(lists.name)) withdrawStaleFormats(context);
    },
    afterSettled: ({ store, actor }) => {
      if (actor === 'user' && store.entry.command === 'lists.add' && modelFor(core, 'lists'))
        store.remember(
          WAITING,
          [...waitingItems(store), ...listItems.touched(store)]
            .slice(-MOST_WAITING)
            .map((id) => uidOf(store, id)),
        );
    },
    jobs: [{ name: 'model-list-items', isDue: () => waitingItems(core.store).length > 0, run: read }],
    handlers: {
      'model.readListItems': async () => (await read()).map(({ id, title }) => ({ id, title })),
    },
  } satisfies Feature;
}
