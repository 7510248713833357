import { setTimeout as sleep } from 'node:timers/promises';
import { LogLevel, WebAPIRateLimitedError, WebClient, type Logger } from '@slack/web-api';
import type { MessageRef } from '../../../src-shared/text/slack';
import { networkFetch } from '../../platform/network/connect';
import { cancelled, deleted, explain, SlackFailure } from './failure';
import { mentionedUsers, readable, textOf } from './markup';
import { withinLimit } from '../../platform/network/read-body';

export interface Said {
  ts: string;
  threadTs: string | null;
  user: string | null;
  bot: boolean;
  /** In Slack's markup. */
  raw: string;
}

type RawMessage = Parameters<typeof textOf>[0] & {
  ts?: string;
  thread_ts?: string;
  user?: string;
  bot_id?: string;
  subtype?: string;
};

const TIMEOUT_MS = 30_000;
const LONGEST_WAIT_SECONDS = 60;
const MOST_WAITS = 3;

/** The SDK would log to standard output, which is the command line's and the MCP server's. */
const quiet = () => {};
const logger: Logger = {
  debug: quiet,
  info: quiet,
  warn: quiet,
  error: quiet,
  setLevel: quiet,
  setName: quiet,
  getLevel: () => LogLevel.ERROR,
};

const saidIn = (messages: RawMessage[] = []): Said[] =>
  messages
    .filter(({ subtype }) => subtype !== 'tombstone')
    .map((message) => ({
      ts: message.ts ?? '',
      threadTs: message.thread_ts ?? null,
      user: message.user ?? null,
      bot: message.bot_id !== undefined,
      raw: textOf(message),
    }));

/** Slack, for reading only. */
export class Slack {
  private readonly web: WebClient;
  private readonly names = new Map<string, string>();
  private me: string | undefined;
  private readonly asked = new Set<string>();

  constructor(
    { token, api }: { token: string; api: string },
    private readonly signal: AbortSignal,
    /** Told when a wait for the rate limit begins, and with null when it ends. */
    private readonly onWait: (seconds: number | null) => void,
  ) {
    this.web = new WebClient(token, {
      slackApiUrl: `${api}/`,
      logger,
      retryConfig: { retries: 0 },
      rejectRateLimitedCalls: true,
      allowAbsoluteUrls: false,
      // A redirect could carry the token to another host.
      fetch: (url, init) =>
        networkFetch(url, {
          ...init,
          redirect: 'error',
          signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
        }).then(withinLimit),
    });
  }

  /** Makes one call, waiting out a short rate limit. */
  async ask<T>(call: (web: WebClient) => Promise<T>): Promise<T> {
    for (let waits = 0; ; waits++) {
      try {
        return await call(this.web);
      } catch (error) {
        if (this.signal.aborted) throw cancelled();
        if (
          !(error instanceof WebAPIRateLimitedError) ||
          error.retryAfter > LONGEST_WAIT_SECONDS ||
          waits === MOST_WAITS
        )
          throw explain(error);
        this.onWait(error.retryAfter);
        await sleep(error.retryAfter * 1000, null, { signal: this.signal }).catch(quiet);
        this.onWait(null);
      }
    }
  }

  whoAmI() {
    return this.ask((web) => web.auth.test());
  }

  /** Whether this is the id of the user whose token it is. */
  async isMe(user: string | null | undefined): Promise<boolean> {
    if (!user) return false;
    this.me ??= (await this.whoAmI().catch(unlessItStops))?.user_id ?? '';
    return user === this.me;
  }

  /** Oldest first, the parent included. */
  async thread(channel: string, ts: string): Promise<Said[]> {
    const all: Said[] = [];
    let cursor: string | undefined;
    do {
      const page = await this.ask((web) => web.conversations.replies({ channel, ts, cursor, limit: 200 }));
      all.push(...saidIn(page.messages));
      cursor = page.response_metadata?.next_cursor || undefined;
    } while (cursor);
    return all;
  }

  /** A channel's history leaves out replies, and a link to one need not say that it is one. */
  async message({ channel, ts, threadTs }: Omit<MessageRef, 'permalink'>): Promise<Said> {
    const isIt = (said: Said) => said.ts === ts;
    const inChannel = async () => {
      const page = await this.ask((web) =>
        web.conversations.history({ channel, latest: ts, inclusive: true, limit: 1 }),
      );
      return saidIn(page.messages).find(isIt);
    };
    const found =
      (threadTs ? undefined : await inChannel().catch(unlessItStops)) ??
      (await this.thread(channel, threadTs ?? ts)).find(isIt);
    if (!found) throw deleted();
    return found;
  }

  /** A name is a nicety, so a failure to get one is none. */
  async nameOf(user: string): Promise<string | undefined> {
    if (!this.asked.has(user)) {
      this.asked.add(user);
      const found = (await this.ask((web) => web.users.info({ user })).catch(unlessItStops))?.user;
      const name = found?.profile?.display_name || found?.real_name || found?.name;
      if (name) this.names.set(user, name);
    }
    return this.names.get(user);
  }

  async readable(raw: string): Promise<string> {
    for (const user of mentionedUsers(raw)) await this.nameOf(user);
    return readable(raw, this.names);
  }
}

export function unlessItStops(error: unknown): undefined {
  if (!(error instanceof SlackFailure) || error.stops) throw error;
}
