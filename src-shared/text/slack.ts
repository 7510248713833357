import { findLinks } from './links';

/** One Slack message. Its timestamp is its id in the channel, so it stays text. */
export interface MessageRef {
  channel: string;
  ts: string;
  /** The thread that it is a reply in. */
  threadTs: string | null;
  permalink: string;
}

export function messageAt(permalink: string): MessageRef | null {
  const url = URL.parse(permalink);
  if (!url?.hostname.endsWith('.slack.com')) return null;
  const [, channel, seconds, fraction] =
    /^\/archives\/(\w+)\/p(\d+)(\d{6})$/.exec(url.pathname) ??
    /^\/client\/\w+\/\w+\/thread\/(\w+)-(\d+)\.(\d{6})$/.exec(url.pathname) ??
    [];
  if (!channel) return null;
  const threadTs = url.searchParams.get('thread_ts');
  return { channel: channel.toUpperCase(), ts: `${seconds}.${fraction}`, threadTs, permalink };
}

export const messagesIn = (text: string): MessageRef[] =>
  findLinks(text).flatMap((url) => messageAt(url) ?? []);

export const messageKey = ({ channel, ts }: Pick<MessageRef, 'channel' | 'ts'>): string =>
  `slack:${channel}:${ts}`;

/** What the user agrees to before the first read. */
export const WHAT_TEND_READS =
  'Tend will read the list of messages that you saved for later, those messages and the ones whose links you paste, the names of the people in them, and the threads of your blocked reviews. It keeps what it reads on this computer and never writes to Slack.';
