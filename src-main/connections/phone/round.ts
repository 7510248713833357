// One round of tasks: read every list, take what has changed, send what is left, and read that back.
import type { RoundOutcome } from '../../../src-shared/contract/phone';
import type { SyncCounts } from '../../../src-shared/records/sync';
import { plural } from '../../../src-shared/text';
import type { Core } from '../../kernel/core/core';
import type { CalDav } from './caldav/client';
import { Refused } from './caldav/request';
import { heldRecords } from './held';
import { linkHeads, listsRead, noteListsRead } from './links';
import { settleMissing } from './missing';
import { storeVersion, type Listing } from './outcome';
import { Receiver, type Fetched } from './receive';
import { findChanges, keyOf, refusalOf, sendChange } from './send';
import type { Choice } from './wanted';

/** The changes that the server would not take, each with what to tell the user. */
type Refusals = Map<string, string>;

const MOST_TRIES = 3;
const MOST_PASSES = 6;

/** Every list is read before anything is done, because a task that has vanished from one may be in another. */
async function pull(core: Core, dav: CalDav, choice: Choice, looksAgain: boolean) {
  const { store } = core;
  const listings = new Map<string, Listing>();
  for (const { url } of choice.taskLists) listings.set(url, await dav.etags(url));
  const heads = new Map(linkHeads(store).map((head) => [head.href, head]));
  const gone = new Set<string>();
  for (const { href, collection } of heads.values())
    if (listings.has(collection) && !listings.get(collection)?.has(href)) gone.add(href);
  const hasNewlyGone = [...gone].some((href) => !heads.get(href)?.missing);

  const fetched: Fetched[] = [];
  for (const taskList of choice.taskLists) {
    const hrefs = [...(listings.get(taskList.url) ?? [])].flatMap(([href, etag]) => {
      const head = heads.get(href);
      // A task that was left alone may make sense now, as when its original has gone.
      const isUnsettled = head?.problem && !head.record && (looksAgain || hasNewlyGone);
      return head?.etag !== etag || head.missing || isUnsettled ? [href] : [];
    });
    for (const resource of await dav.read(taskList.url, hrefs)) fetched.push({ ...resource, taskList });
  }
  const receiver = new Receiver(core, choice, gone);
  await receiver.receive(fetched);

  const urls = [...listings.keys()];
  const lost = urls.filter((url) => listings.get(url) === null);
  const emptied = urls.filter((url) => listings.get(url)?.size === 0);
  const removed = await settleMissing(core, choice, gone, { emptied, lost });
  if (urls.some((url) => !listsRead(store).includes(url)))
    await core.bookkeep(() => noteListsRead(store, urls));
  return { received: [...receiver.changed, ...removed], lost, listings: [...listings.values()] };
}

function problemAfter(
  core: Core,
  lostNames: string[],
  refused: string[],
): Omit<RoundOutcome, keyof SyncCounts> {
  const { store } = core;
  const upload = 'Upload again in Settings › Phone, or with “tend phone upload”';
  if (lostNames.length > 0) {
    const problem = `The task list “${lostNames.join('”, “')}” is missing from the server. Nothing was removed here. ${upload}.`;
    return { problem, remedy: 'upload' };
  }
  const held = heldRecords(store).length;
  if (held > 0) {
    const problem = `${plural(held, 'task')} vanished from the server at once. Nothing was removed here. ${upload}, or approve the removal in Approvals.`;
    return { problem, remedy: 'upload' };
  }
  const leftAlone = store.all<{ problem: string }>(
    'SELECT problem FROM phone_links WHERE problem IS NOT NULL',
  );
  const [first = null, ...more] = [...refused, ...leftAlone.map(({ problem }) => problem)];
  const others =
    more.length > 0 ? ` ${plural(more.length, 'other task has', 'other tasks have')} a problem too.` : '';
  return { problem: first && first + others, remedy: null };
}

/** `listings` is what it last read. `here` is the store's version then, unless it has left something unsent. */
export async function runRound(
  core: Core,
  dav: CalDav,
  choice: Choice,
  refusals: Refusals,
): Promise<RoundOutcome & { here?: string; listings: Listing[] }> {
  const [sent, received] = [new Set<string>(), new Set<string>()];
  const tries = new Map<string, number>();
  for (let pass = 1; ; pass++) {
    const pulled = await pull(core, dav, choice, pass > 1);
    for (const uid of pulled.received) received.add(uid);
    const here = pass < MOST_PASSES ? storeVersion(core) : undefined;
    const changes = findChanges(core, choice).filter(
      ({ wanted, link }) =>
        ![wanted?.collection, link?.collection].some((url) => url && pulled.lost.includes(url)),
    );
    const refused: string[] = [];
    let hasAsked = false;
    for (const change of changes) {
      const key = keyOf(change);
      const tried = tries.get(key) ?? 0;
      tries.set(key, tried + 1);
      if (tried === MOST_TRIES && !refusals.has(key))
        refusals.set(key, refusalOf(core, change, 'The server keeps turning it down (412) or dropping it.'));
      try {
        const result =
          refusals.has(key) || pass === MOST_PASSES || (await sendChange(core, dav, change, tried > 0));
        if (result === 'sent') sent.add(change.record);
        hasAsked ||= result === 'sent' || result === 'stale';
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        refusals.set(key, refusalOf(core, change, error.message));
      }
      refused.push(...[refusals.get(key) ?? []].flat());
    }
    if (hasAsked) continue;
    const lostNames = choice.taskLists.filter(({ url }) => pulled.lost.includes(url)).map(({ name }) => name);
    return {
      sent: sent.size,
      received: received.size,
      here,
      listings: pulled.listings,
      ...problemAfter(core, lostNames, refused),
    };
  }
}
