// Makes the server's tasks say what the records say.
import { isDeepStrictEqual } from 'node:util';
import { shorten } from '../../../src-shared/text';
import { readTodo } from '../../formats/icalendar/todo-read';
import { blankTodo, patchTodo, type TodoChanges } from '../../formats/icalendar/todo-write';
import type { Core } from '../../kernel/core/core';
import type { Context } from '../../kernel/core/feature';
import { digest } from '../../platform/digest';
import { hrefIn } from './caldav/addresses';
import type { CalDav } from './caldav/client';
import { Refused } from './caldav/request';
import { taskUid, writeStamp } from './identity';
import { dropLink, HELD, isTurn, linkAt, linkHeads, saveLink, type Link, type LinkHead } from './links';
import { findCarried, MERGED, openRecordsInAreas, tasksOf, type Choice, type Wanted } from './wanted';

/** Without a link it makes a task, and without a wanted task it removes one. */
export interface Change {
  record: string;
  wanted?: Wanted;
  link?: LinkHead;
}

/** What differs between the records and the links. It asks the server nothing. */
export const findChanges = (core: Core, choice: Choice): Change[] =>
  core.read('phone', (context) => changesIn(context, choice));

function changesIn(context: Context, choice: Choice): Change[] {
  const { store } = context;
  const urls = choice.taskLists.map(({ url }) => url);
  const byRecord = Map.groupBy(
    linkHeads(store).filter(({ collection }) => urls.includes(collection)),
    ({ record }) => record,
  );
  const changes: Change[] = [];
  for (const uid of new Set([...byRecord.keys(), ...openRecordsInAreas(store, choice)])) {
    const links = byRecord.get(uid) ?? [];
    if (uid === null || links.some(({ problem, missing }) => problem ?? missing === HELD)) continue;
    const record = findCarried(store, uid);
    const tasks = record ? tasksOf(context, record, choice, links) : [];
    for (const wanted of tasks) {
      const link = links.find(({ turn }) => turn === wanted.turn);
      const isSent = link?.digest === digest(wanted.fields) && link.collection === wanted.collection;
      if (!isSent && !link?.missing) changes.push({ record: uid, wanted, link });
    }
    for (const link of links)
      if (!link.missing && !tasks.some(({ turn }) => turn === link.turn)) changes.push({ record: uid, link });
  }
  // What the user has just done is not to wait behind a first upload.
  return changes.sort((a, b) => Number(Boolean(b.link)) - Number(Boolean(a.link)));
}

/** Tells one version of a change from another, so that one which the server refuses is not tried without end. */
export const keyOf = ({ record, wanted, link }: Change): string =>
  digest([record, wanted?.turn ?? link?.href, wanted?.fields]);

export function refusalOf(core: Core, { wanted, link }: Change, cause: string): string {
  const title = (wanted?.fields ?? linkAt(core.store, link?.href ?? '')?.agreed)?.title ?? '';
  return `“${shorten(title, 60)}” could not be ${wanted ? 'sent' : 'removed'}. ${cause} Tend tries again when it changes, or when you sync by hand.`;
}

function changesTo({ agreed }: Link, { turn, fields }: Wanted): TodoChanges {
  const changed = MERGED.filter(
    (field) => !agreed || !isDeepStrictEqual(agreed[field], fields[field]),
  ).filter((field) => field !== 'due' || fields.movedTo === undefined);
  const movesRing = changed.includes('due') || agreed?.ring !== fields.ring;
  return {
    ...Object.fromEntries(changed.map((field) => [field, fields[field]])),
    isTurn: isTurn(turn) || undefined,
    ...(movesRing && { ring: { from: agreed?.ring ?? null, to: fields.ring } }),
  };
}

/**
 * A later turn that was postponed or cancelled on the phone has nowhere to go in Tend until it is the current one.
 * Its link then goes back to before that edit, so that the next reading finds the edit again.
 */
function withUnreadEdit({ clock }: Core, link: Link, { fields }: Wanted): Link | null {
  if (!link.agreed?.isLater || fields.isLater) return null;
  const agreed = { ...link.agreed, isLater: undefined, movedTo: undefined };
  const { due, state } = agreed;
  const text = patchTodo(link.text, { due, state }, readTodo(link.text, clock())?.stamp ?? '', clock());
  return text === null ? null : { ...link, text, etag: null, agreed };
}

/**
 * `stale` means that the server has another version, which the next reading brings. `isRetry` gives a new task a
 * UID that the server has never seen.
 */
export async function sendChange(
  core: Core,
  dav: CalDav,
  { wanted, link: head }: Change,
  isRetry: boolean,
): Promise<'sent' | 'needless' | 'stale'> {
  const known = head && linkAt(core.store, head.href);
  if (head && !known?.etag) return 'stale';
  if (!wanted) {
    if (!known?.etag || (await dav.remove(known.href, known.etag)) === 'changed') return 'stale';
    await core.bookkeep((store) => dropLink(store, known.href));
    return 'sent';
  }
  const { record, turn, collection, fields } = wanted;
  if (known && known.collection !== collection) {
    const href = await dav.move(known.href, collection);
    await core.bookkeep((store) => {
      dropLink(store, known.href);
      const agreed = known.agreed && { ...known.agreed, list: fields.list };
      saveLink(store, { ...known, href, collection, etag: null, agreed });
    });
    return 'sent';
  }
  const unread = known && withUnreadEdit(core, known, wanted);
  if (unread) return core.bookkeep((store) => (saveLink(store, unread), 'stale'));
  const task = taskUid(wanted, isRetry);
  const link = known ?? {
    ...{ href: hrefIn(collection, `${task}.ics`), collection, etag: null, missing: 0, problem: null },
    ...{ record, turn, task, text: blankTodo(task), agreed: null },
  };
  const text = patchTodo(link.text, changesTo(link, wanted), writeStamp(wanted), core.clock());
  try {
    if (text && (await dav.put(link.href, text, link.etag)) === 'changed') return 'stale';
  } catch (error) {
    if (error instanceof Refused && !known && !isRetry) return 'stale';
    throw error;
  }
  // The task is read back like any change, so an edit that follows at once is not mistaken for Tend's own.
  await core.bookkeep((store) =>
    saveLink(store, { ...link, ...(text && { text, etag: null }), agreed: fields }),
  );
  return text ? 'sent' : 'needless';
}
