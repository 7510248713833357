import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as bodyOf } from 'node:stream/consumers';
import type {
  AuthTestResponse,
  ChatGetPermalinkResponse,
  ConversationsHistoryResponse,
  ConversationsRepliesResponse,
  SearchMessagesResponse,
  TodosListResponse,
  UsersInfoResponse,
} from '@slack/web-api';

type Args = Record<string, string | undefined>;
type Wire = NonNullable<ConversationsRepliesResponse['messages']>[number];
type Todo = NonNullable<TodosListResponse['todos']>[number];
type Attachments = {
  text?: string;
  fallback?: string;
  title?: string;
  title_link?: string;
  pretext?: string;
}[];
type Message = { channel: string; ts: string; permalink: string };
type Content = { user?: string; text?: string; attachments?: Attachments; bot?: boolean };
type Posted = Message & Content & { parent?: string; removed?: boolean };
/** An `unlisted` save is found only by search, as one that is archived or never had a date. */
type Saving = { due?: string; status?: string; unlisted?: boolean };
/** `html` is a page sent with status 200 in place of the answer, as by a proxy or a captive portal. */
type Failure = { html?: string; error?: string; retryAfter?: number; times?: number; after?: number };

const TEAM = 'https://acme.slack.com/';
const START = Date.parse('2027-03-08T00:00:00Z');
const HISTORY: Args = { C: 'channels:history', G: 'groups:history', D: 'im:history' };
const NEEDS: Args = {
  'todos.list': 'todos:read',
  'search.messages': 'search:read',
  'users.info': 'users:read',
};

const refusal = (error: string, more: { needed?: string; provided?: string } = {}) =>
  ({ ok: false, error, ...more }) satisfies AuthTestResponse;

function signal() {
  let resolve = () => {};
  const promise = new Promise<void>((done) => (resolve = done));
  return { promise, resolve };
}

function pageOf<T>(all: T[], cursor: string | undefined, limit: number) {
  const from = cursor ? Number(atob(cursor)) : 0;
  const next_cursor = from + limit < all.length ? btoa(String(from + limit)) : '';
  return { items: all.slice(from, from + limit), response_metadata: { next_cursor } };
}

function inRange({ ts }: Message, { oldest, latest, inclusive }: Args): boolean {
  if (ts === oldest || ts === latest) return inclusive === 'true' || inclusive === '1';
  return (!oldest || Number(ts) > Number(oldest)) && (!latest || Number(ts) < Number(latest));
}

/** A Slack workspace on the loopback address, for the real SDK. */
export async function startSlack() {
  const posted = new Map<string, Posted>();
  const saved: { todo: Todo; message?: Posted; unlisted?: boolean }[] = [];
  const hidden = new Set<string>();
  const failures = new Map<string, Failure & { times: number; after: number }>();
  const holds = new Map<string, { arrive: () => void; released: Promise<void> }>();
  let revoked = false;
  let clock = START;

  const stored = ({ channel, ts }: Message): Posted => posted.get(`${channel}/${ts}`)!;
  const visible = ({ channel, removed }: Posted) => !removed && !hidden.has(channel);
  const inChannel = (channel?: string) =>
    [...posted.values()].filter((m) => m.channel === channel && visible(m)).sort((a, b) => +a.ts - +b.ts);
  const contentOf = ({ ts, user, text, attachments, bot }: Posted) => ({
    type: 'message',
    ts,
    text,
    attachments,
    ...(bot ? { bot_id: 'B0BOT', username: 'bot' } : { user }),
  });
  function wire(message: Posted, channel: Posted[]) {
    const count = channel.filter(({ parent }) => parent === message.ts).length;
    const thread = count ? { thread_ts: message.ts, reply_count: count } : { thread_ts: message.parent };
    return { ...contentOf(message), ...thread } satisfies Wire;
  }
  function keep(todo: Todo, { due, status = 'pending', unlisted }: Saving, message?: Posted) {
    const date_created = START / 1000 + saved.length;
    const date_due = due ? Math.floor(Date.parse(due) / 1000) : date_created;
    saved.push({
      todo: { id: `Td${saved.length + 1}`, status, date_created, date_due, ...todo },
      message,
      unlisted,
    });
  }

  const methods: Record<string, (args: Args) => object> = {
    'auth.test': () =>
      ({
        ok: true,
        url: TEAM,
        team: 'Acme',
        team_id: 'T0ACME',
        user: slack.users.U0ME,
        user_id: 'U0ME',
      }) satisfies AuthTestResponse,
    'todos.list'({ status = 'pending', limit = '20', cursor }) {
      const known = ['pending', 'snoozed', 'completed', 'all'].includes(status);
      if (!known || !(+limit >= 1 && +limit <= 50)) return refusal('invalid_arguments');
      const all = saved
        .filter(({ unlisted }) => !unlisted)
        .map(({ todo }) => todo)
        .filter((todo) => status === 'all' || todo.status === status);
      const { items, response_metadata } = pageOf(all, cursor, +limit);
      return { ok: true, todos: items, response_metadata } satisfies TodosListResponse;
    },
    'search.messages'({ query, page = '1', count = '20', sort, sort_dir = 'desc' }) {
      if (!query) return refusal('no_query');
      const all = query.includes('is:saved')
        ? saved.flatMap(({ message }) => message ?? []).filter(visible)
        : [];
      if (sort === 'timestamp') all.sort((a, b) => (sort_dir === 'asc' ? +a.ts - +b.ts : +b.ts - +a.ts));
      const size = Math.min(+count, 100);
      const matches = all
        .slice((+page - 1) * size, +page * size)
        .map((m) => ({ ...contentOf(m), channel: { id: m.channel }, permalink: m.permalink }));
      const paging = { count: size, page: +page, pages: Math.ceil(all.length / size), total: all.length };
      return {
        ok: true,
        query,
        messages: { matches, paging, total: all.length },
      } satisfies SearchMessagesResponse;
    },
    'conversations.history'(args) {
      const channel = inChannel(args.channel);
      const all = channel.filter((m) => !m.parent && inRange(m, args)).reverse();
      const { items, response_metadata } = pageOf(all, args.cursor, Number(args.limit ?? 100));
      const messages = items.map((m) => wire(m, channel));
      const has_more = response_metadata.next_cursor !== '';
      return { ok: true, messages, has_more, response_metadata } satisfies ConversationsHistoryResponse;
    },
    'conversations.replies'(args) {
      const channel = inChannel(args.channel);
      const first = channel.find(({ ts }) => ts === args.ts);
      if (!first) return refusal('thread_not_found');
      // The message asked for leads whatever the range, and a reply's own timestamp gives only that reply.
      const all = [first, ...channel.filter((m) => m.parent === first.ts && inRange(m, args))];
      const { items, response_metadata } = pageOf(all, args.cursor, Number(args.limit ?? 1000));
      const messages = items.map((m) => wire(m, channel));
      const has_more = response_metadata.next_cursor !== '';
      return { ok: true, messages, has_more, response_metadata } satisfies ConversationsRepliesResponse;
    },
    'users.info'({ user: id = '' }) {
      const name = slack.users[id];
      if (!name) return refusal('user_not_found');
      const profile = { display_name: name, real_name: name };
      return { ok: true, user: { id, name, real_name: name, profile } } satisfies UsersInfoResponse;
    },
    'chat.getPermalink'({ channel, message_ts }) {
      const message = posted.get(`${channel}/${message_ts}`);
      if (!message || message.removed) return refusal('message_not_found');
      return { ok: true, channel, permalink: message.permalink } satisfies ChatGetPermalinkResponse;
    },
  };

  function answer(method: string, args: Args, token: string | undefined): object {
    if (!Object.hasOwn(methods, method)) return refusal('unknown_method');
    if (token !== slack.token) return refusal(token ? 'invalid_auth' : 'not_authed');
    if (revoked) return refusal('token_revoked');
    const needed = method.startsWith('conversations.') ? HISTORY[args.channel?.[0] ?? ''] : NEEDS[method];
    if (needed && !slack.scopes.includes(needed))
      return refusal('missing_scope', { needed, provided: slack.scopes.join(',') });
    if (args.channel && hidden.has(args.channel)) return refusal('channel_not_found');
    return methods[method]!(args);
  }

  async function serve(request: IncomingMessage, response: ServerResponse) {
    const method = request.url?.split('/').at(-1) ?? '';
    const { token, ...args }: Args = Object.fromEntries(new URLSearchParams(await bodyOf(request)));
    slack.calls.push({ method, args });
    holds.get(method)?.arrive();
    await holds.get(method)?.released;
    const failure = failures.get(method);
    const fails = failure && failure.after-- <= 0 && failure.times-- > 0;
    if (fails && failure.html)
      return void response.writeHead(200, { 'content-type': 'text/html' }).end(failure.html);
    const limited = fails && failure.retryAfter !== undefined;
    const body = fails
      ? refusal(failure.error ?? (limited ? 'ratelimited' : 'internal_error'))
      : answer(method, args, request.headers.authorization?.replace('Bearer ', '') ?? token);
    response.writeHead(limited ? 429 : 200, {
      'content-type': 'application/json; charset=utf-8',
      'x-oauth-scopes': slack.scopes.join(','),
      ...(limited && { 'retry-after': String(failure.retryAfter) }),
    });
    response.end(JSON.stringify(body));
  }

  const server = createServer(
    (request, response) => void serve(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const slack = {
    api: `http://127.0.0.1:${(server.address() as AddressInfo).port}/api`,
    token: 'xoxp-loopback-workspace',
    calls: [] as { method: string; args: Args }[],
    scopes: [
      'todos:read',
      'search:read',
      'channels:history',
      'groups:history',
      'im:history',
      'mpim:history',
      'users:read',
    ],
    users: { U0ME: 'me', U0ANA: 'ana', U0BO: 'bo' } as Args,
    post(given: Content & { channel?: string; at?: string; thread?: Message }): Message {
      const {
        thread,
        channel = thread?.channel ?? 'C0TEAM',
        user = 'U0ANA',
        text = '',
        at,
        attachments,
        bot,
      } = given;
      const time = at ? Date.parse(at) : Math.max(clock, Number(thread?.ts ?? 0) * 1000) + 1000;
      if (!at) clock = time;
      const ts = `${Math.floor(time / 1000)}.${String(posted.size + 100).padStart(6, '0')}`;
      const parent = thread && (stored(thread).parent ?? thread.ts);
      const query = parent ? `?thread_ts=${parent}&cid=${channel}` : '';
      const message = {
        channel,
        ts,
        permalink: `${TEAM}archives/${channel}/p${ts.replace('.', '')}${query}`,
      };
      posted.set(`${channel}/${ts}`, { ...message, user, text, attachments, bot, parent });
      return message;
    },
    save(message: Message, saving: Saving = {}): Message {
      const { channel: channel_id, ts: message_ts, permalink, text = '' } = stored(message);
      keep(
        { source_type: 'message', title: text.slice(0, 40), channel_id, message_ts, permalink },
        saving,
        stored(message),
      );
      return message;
    },
    saveManual: (title: string, saving: Saving = {}) => keep({ source_type: 'manual', title }, saving),
    remove: (message: Message) => void (stored(message).removed = true),
    hide: (channel: string) => void hidden.add(channel),
    revoke: () => void (revoked = true),
    fail: (method: string, failure: Failure) =>
      void failures.set(method, { times: Infinity, after: 0, ...failure }),
    hold(method: string) {
      const reached = signal();
      const released = signal();
      holds.set(method, { arrive: reached.resolve, released: released.promise });
      return { reached: reached.promise, release: () => released.resolve() };
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
  return slack;
}
