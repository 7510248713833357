import { setTimeout as sleep } from 'node:timers/promises';
import { Octokit } from '@octokit/rest';
import pLimit from 'p-limit';
import type { Budget } from '../../../../src-shared/records/github';
import { networkFetch } from '../../../platform/network/connect';
import { NetworkFailure } from '../../../platform/network/failure';
import {
  explain,
  Failure,
  fromFatal,
  fromStatus,
  isRateLimit,
  isTooHeavy,
  rateLimited,
  refused,
  tooSlow,
  unreadable,
  type Headers,
  type QueryError,
} from './failure';
import type { Connection, TokenNotes } from './types';
import { withinLimit } from '../../../platform/network/read-body';

export interface Options {
  timeoutMs?: number;
  signal?: AbortSignal;
  /** The gap between writes, and the time that GitHub gets to work out mergeability. */
  pauseMs?: number;
  /** Gives another token in place of one that GitHub has rejected, or null. */
  renewToken?: () => Promise<string | null>;
}

export interface Answer<T> {
  data: T;
  /** Each has a path: it spoils that part of the data only. */
  errors: QueryError[];
  headers: Headers;
}

interface Thrown {
  cause?: unknown;
  response?: {
    status: number;
    headers: Headers;
    data?: { message?: string; errors?: { message?: string; field?: string; code?: string }[] };
  };
}

const MOST_REDIRECTS = 3;
const quiet = () => {};
const log = { debug: quiet, info: quiet, warn: quiet, error: quiet };

/** Sends requests one at a time to one host, and turns every way of failing into a Failure. */
export class Transport {
  budget: Budget | null = null;
  readonly tokenNotes: TokenNotes = {};
  #connection: Connection;
  readonly #options: Options;
  readonly #octokit: Octokit;
  readonly #queue = pLimit(1);
  #wroteAt = -Infinity;

  constructor(connection: Connection, options: Options) {
    this.#connection = connection;
    this.#options = options;
    this.#octokit = new Octokit({
      baseUrl: connection.api.replace(/\/$/, ''),
      userAgent: 'Tend',
      log,
      request: { log, fetch: (url: string, init: RequestInit) => this.#send(url, init) },
    });
  }

  /** A request whose token was rejected has done nothing, so even a write is sent again with a renewed one. */
  rest<T>(call: (octokit: Octokit) => Promise<T>): Promise<T> {
    return this.#queue(async () => {
      try {
        return await call(this.#octokit);
      } catch (error) {
        const token = (error as Thrown).response?.status === 401 && (await this.#options.renewToken?.());
        if (!token) throw error;
        this.#connection = { ...this.#connection, token };
        return call(this.#octokit);
      }
    }).catch((error: unknown) => {
      throw this.#translate(error as Thrown);
    });
  }

  /** Keeps the good rows of a partial answer. */
  async partial<T>(query: string, variables: object = {}): Promise<Answer<T>> {
    // octokit.graphql() hides the headers of a good answer, and they hold the budget and the scopes.
    const url = `${this.#connection.api.replace(/(\/v3)?\/?$/, '')}/graphql`;
    const response = await this.rest((octokit) =>
      octokit.request({ method: 'POST', url, data: { query, variables } }),
    );
    const { headers } = response;
    this.#noteBudget(headers);
    const body = (response.data ?? {}) as { data?: T | null; errors?: QueryError[]; message?: string };
    const errors = (Array.isArray(body.errors) ? body.errors : []).map((error) => ({
      ...error,
      message: error.message && this.#redact(error.message),
    }));
    if (errors.some(({ extensions }) => extensions?.saml_failure)) this.tokenNotes.lacksSignOn = true;
    if (errors.some(isRateLimit) || isRateLimit({ message: body.message })) throw rateLimited(headers);
    if (errors.some(isTooHeavy)) throw tooSlow();
    const fatal = errors.find((error) => !body.data || !error.path?.length);
    if (fatal) throw fromFatal(fatal, headers);
    if (!body.data) throw unreadable();
    return { data: body.data, errors, headers };
  }

  async query<T>(query: string, variables: object = {}): Promise<T> {
    const { data, errors, headers } = await this.partial<T>(query, variables);
    if (errors[0]) throw refused(explain(errors[0], headers));
    return data;
  }

  /** Never retried: a write that got no answer may have happened. */
  async write<T>(send: () => Promise<T>): Promise<T> {
    const now = performance.now();
    this.#wroteAt = Math.max(now, this.#wroteAt + this.#pauseMs);
    await sleep(this.#wroteAt - now);
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof Failure) || error.trouble !== 'offline' || error.unsent) throw error;
      throw new Failure('offline', 'GitHub did not confirm the change. Look there before trying again.');
    }
  }

  /** The last characters of a text at an address that GitHub gave. The request carries no token. */
  async downloadEnd(address: string, characters: number): Promise<string> {
    const url = URL.parse(address);
    const api = new URL(this.#connection.api);
    if (
      !url ||
      !(url.protocol === 'https:' || (url.protocol === api.protocol && url.hostname === api.hostname))
    )
      throw refused('GitHub pointed to an address that is not HTTPS.');
    try {
      const { ok, status, body } = await networkFetch(url, { signal: this.#deadline(), redirect: 'error' });
      if (!ok) {
        await body?.cancel();
        throw refused(`The download failed (${status}). It may have expired.`);
      }
      let end = '';
      for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? [])
        end = (end + text).slice(-characters);
      return this.#redact(end);
    } catch (error) {
      if (error instanceof NetworkFailure) throw refused(error.message);
      throw error instanceof Failure ? error : refused(`The download from ${url.host} did not finish.`);
    }
  }

  async pause(): Promise<void> {
    await sleep(this.#pauseMs, null, { signal: this.#options.signal }).catch(quiet);
  }

  get #pauseMs(): number {
    return this.#options.pauseMs ?? 1000;
  }

  /** Ends a request when it takes too long, or when Tend quits. */
  #deadline(): AbortSignal {
    const timeout = AbortSignal.timeout(this.#options.timeoutMs ?? 20_000);
    return AbortSignal.any(this.#options.signal ? [timeout, this.#options.signal] : [timeout]);
  }

  async #send(address: string, init: RequestInit): Promise<Response> {
    const signal = this.#deadline();
    try {
      let url = new URL(address);
      for (let hop = 0; hop <= MOST_REDIRECTS; hop++) {
        if (url.origin !== new URL(this.#connection.api).origin) {
          throw refused(`GitHub pointed to another host, ${url.host}. Tend does not send your token there.`);
        }
        const headers = { ...(init.headers as object), authorization: `token ${this.#connection.token}` };
        const response = await networkFetch(url, { ...init, headers, signal, redirect: 'manual' });
        this.#noteToken(response);
        // Read here, because Octokit takes a body that was cut off for an empty one.
        const whole = await withinLimit(response);
        const location = response.headers.get('location');
        if (!location || init.redirect === 'manual' || response.status < 300 || response.status >= 400) {
          return whole;
        }
        url = new URL(location, url);
      }
      throw refused('GitHub redirected the request too many times.');
    } catch (error) {
      if (error instanceof Failure) throw error;
      if (this.#options.signal?.aborted) throw new Failure('offline', 'The request to GitHub was cancelled.');
      if (signal.aborted) throw tooSlow();
      if (error instanceof NetworkFailure) throw new Failure('offline', error.message, { unsent: true });
      throw new Failure('offline', 'Tend cannot reach GitHub. Check your connection.');
    }
  }

  /** Octokit's error is never kept as a cause: it holds the request. */
  #translate({ cause, response }: Thrown): Failure {
    if (cause instanceof Failure) return cause;
    if (!response) return unreadable();
    this.#noteBudget(response.headers);
    // A 422 says only “Validation Failed” at the top, and gives the cause in its first error.
    const { message: detail, field, code } = response.data?.errors?.[0] ?? {};
    const said =
      detail ??
      (field && code ? `The field “${field}” is ${code.replace('_field', '')}` : response.data?.message);
    const message = this.#redact(String(said ?? `error ${response.status}`));
    return fromStatus(response.status, message, response.headers);
  }

  #redact(text: string): string {
    return this.#connection.token ? text.replaceAll(this.#connection.token, '[token]') : text;
  }

  #noteToken({ ok, headers }: Response): void {
    if (headers.has('x-github-sso')) this.tokenNotes.lacksSignOn = true;
    // It reads `2027-03-12 15:00:00 UTC`, or has an offset such as `-0800`.
    const expiry = Date.parse(headers.get('github-authentication-token-expiration') ?? '');
    if (ok) this.tokenNotes.expiresAt = Number.isNaN(expiry) ? null : new Date(expiry).toISOString();
  }

  /** Searches and other REST calls have allowances of their own; refreshes spend this one. */
  #noteBudget(headers: Headers): void {
    if (headers['x-ratelimit-resource'] !== 'graphql') return;
    const remaining = Number(headers['x-ratelimit-remaining']);
    const limit = Number(headers['x-ratelimit-limit']);
    const reset = Number(headers['x-ratelimit-reset']);
    if (Number.isNaN(remaining + limit + reset)) return;
    this.budget = { remaining, limit, resetAt: new Date(reset * 1000).toISOString() };
  }
}
