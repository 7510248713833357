import { messageAt, messageKey, type MessageRef } from '../../../src-shared/text/slack';
import type { Instant } from '../../../src-shared/time/day';
import type { Slack } from './client';
import { SlackFailure } from './failure';
import { textOf } from './markup';

/** One thing that the user saved for later. */
export interface Saved {
  key: string;
  /** Null for a to-do typed into Slack, or a saved file. */
  message: Omit<MessageRef, 'permalink'> | null;
  permalink: string | null;
  raw: string;
  /** The id of its author, which only a search gives. */
  user?: string;
  /** Whether `raw` is the whole text rather than a preview. */
  whole: boolean;
  /** In seconds since 1970. */
  due: number | null;
  /** The list works and lacks it. It was saved without a date, or it is archived, which a search cannot tell. */
  isUnlisted?: boolean;
}

const MOST_SEARCH_PAGES = 5;
const MOST_UNLISTED = 50;
const UNLISTED_DAYS = 90;

type Keep = (saved: Saved) => void;

const METHODS = {
  list: 'Read from Slack’s list of saved items (todos.list).',
  both: 'Read from Slack’s list of saved items (todos.list), and by searching for is:saved.',
  search:
    'Read by searching for is:saved. A search cannot know reminder times or which items you have completed, and may miss some. It reads the newest 500.',
};

async function readList(
  slack: Slack,
  status: 'pending' | 'snoozed' | 'completed',
  keep: Keep,
): Promise<void> {
  let cursor: string | undefined;
  do {
    const page = await slack.ask((web) => web.todos.list({ status, cursor, limit: 50 }));
    for (const item of page.todos ?? []) {
      if (item.status === 'completed' && status !== 'completed') continue;
      const { channel_id: channel, message_ts: ts, date_due: due = 0, permalink = '' } = item;
      const linked = messageAt(permalink);
      const message = channel && ts ? { channel, ts, threadTs: linked?.threadTs ?? null } : linked;
      keep({
        key: message ? messageKey(message) : `slack:${item.id ?? item.title}`,
        message,
        permalink: permalink || null,
        raw: item.title ?? '',
        whole: !message,
        // Slack stores a cleared reminder as the time of creation.
        due: due < 2 || due === item.date_created ? null : due,
      });
    }
    cursor = page.response_metadata?.next_cursor || undefined;
  } while (cursor);
}

/** The newest first. In the default order, by relevance, a message can move between pages as they are read. */
async function readSearch(slack: Slack, keep: Keep): Promise<void> {
  for (let page = 1, pages = 1; page <= pages; page++) {
    const { messages } = await slack.ask((web) =>
      web.search.messages({ query: 'is:saved', count: 100, page, sort: 'timestamp', sort_dir: 'desc' }),
    );
    pages = Math.min(messages?.paging?.pages ?? 1, MOST_SEARCH_PAGES);
    for (const match of messages?.matches ?? []) {
      const { channel, ts, permalink = '' } = match;
      const message =
        messageAt(permalink) ?? (channel?.id && ts ? { channel: channel.id, ts, threadTs: null } : null);
      const raw = textOf(match);
      if (message)
        keep({
          key: messageKey(message),
          message,
          permalink: permalink || null,
          raw,
          user: match.user,
          whole: raw !== '',
          due: null,
        });
    }
  }
}

/** The saves that only a search finds. It also finds completed ones, which only the list can tell apart. */
async function readUnlisted(slack: Slack, listed: Map<string, Saved>, keep: Keep): Promise<void> {
  const unlisted = new Map<string, Saved>();
  await readSearch(slack, (saved) => listed.has(saved.key) || unlisted.set(saved.key, saved));
  if (unlisted.size > 0) await readList(slack, 'completed', ({ key }) => unlisted.delete(key));
  for (const saved of unlisted.values()) keep({ ...saved, isUnlisted: true });
}

/** Why each of the older saves that only a search found is left out, by its key. There can be years of them. */
export function tooOldToPropose(saved: Saved[], now: Instant): [string, string][] {
  const since = Date.parse(now) / 1000 - UNLISTED_DAYS * 86_400;
  return saved
    .filter(({ isUnlisted }) => isUnlisted)
    .filter(({ message }, at) => at >= MOST_UNLISTED || Number(message?.ts) < since)
    .map(({ key }) => [key, 'An older message that only a search found, so it may be archived']);
}

/** Everything saved and not completed. A failure after the first page keeps what came before it. */
export async function listSaved(slack: Slack, progress: (count: number) => void) {
  const found = new Map<string, Saved>();
  const keep: Keep = (saved) => progress(found.set(saved.key, saved).size);
  const attempt = (work: Promise<void>) =>
    work.then(
      () => null,
      (error: unknown) => {
        if (error instanceof SlackFailure) return error;
        throw error;
      },
    );

  let method = METHODS.list;
  let failure = await attempt(readList(slack, 'pending', keep));
  if (!failure) {
    failure = await attempt(readList(slack, 'snoozed', keep));
    failure ??= await attempt(readUnlisted(slack, found, keep));
    if (!failure) method = METHODS.both;
  } else if (!failure.stops && found.size === 0) {
    const cause = `todos.list is unavailable. ${failure.message}`;
    method = `${cause} ${METHODS.search}`;
    failure = await attempt(readSearch(slack, keep));
    if (failure && found.size === 0 && !failure.stops) {
      throw new SlackFailure(`${cause} Searching failed too. ${failure.message}`, failure.reason);
    }
  }
  if (failure?.stops && failure.reason !== 'cancelled' && found.size === 0) throw failure;
  return { saved: [...found.values()], method, failure };
}
