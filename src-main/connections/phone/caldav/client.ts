// The few CalDAV requests that Tend needs. Every address that they give is absolute and `canonical`.
import { randomUUID } from 'node:crypto';
import { unescape } from 'node:querystring';
import { AppError } from '../../../../src-shared/errors';
import { batches, pacer } from '../../../platform/pace';
import { asCollection, canonical, isSameServer, parseServerAddress } from './addresses';
import { childrenOf, readMultistatus, unusableAnswer, type Row } from './multistatus';
import { failureOf, OtherHost, Refused, send, type Account, type DavRequest } from './request';

const COMPONENTS = ['VTODO', 'VEVENT'] as const;
export type Component = (typeof COMPONENTS)[number];

export interface Collection {
  url: string;
  name: string;
  holds: Component[];
}

export interface Resource {
  href: string;
  etag: string;
  text: string;
}

const REDIRECTS = 5;
const READ_AT_ONCE = 50;
const GONE = [404, 410];
const REFUSALS = [400, 403, 404, 405, 409, 412, 413, 415, 422, 423];

const xml = (root: string, content: string) =>
  `<?xml version="1.0" encoding="utf-8"?><${root} xmlns:d="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav">${content}</${root}>`;
const xmlText = (text: string) =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const asking = (...names: string[]) => `<d:prop>${names.map((name) => `<${name}/>`).join('')}</d:prop>`;

const propfind = (url: string, depth: 0 | 1, ...names: string[]): DavRequest => ({
  method: 'PROPFIND',
  url,
  headers: { depth: String(depth) },
  body: xml('d:propfind', asking(...names)),
});

async function rowsIn(response: Response): Promise<Row[]> {
  if (response.status !== 207) throw failureOf(response);
  return readMultistatus(Buffer.from(await response.arrayBuffer()));
}

const textOf = (row: Row, name: string) => row.properties.get(name)?.text.trim();
const isA = (row: Row, type: string) => childrenOf(row.properties.get('d:resourcetype'), type).length > 0;

/** A row's address on the collection's host. Behind a proxy, a server may call itself by another name. */
const addressOf = (row: Row, collection: string) =>
  new URL(collection).origin + new URL(canonical(row.href, collection)).pathname;

/** A login page also says 200, and a 207 to a write lists what failed. */
function checkWritten(response: Response): void {
  const { ok, status, headers } = response;
  if (REFUSALS.includes(status)) throw new Refused(status);
  const isPage = status === 200 && /html/i.test(headers.get('content-type') ?? '');
  if (!ok || isPage || status === 207) throw failureOf(response);
}

export class CalDav {
  readonly #account: Account;
  #home: string | undefined;

  constructor(account: Account) {
    this.#account = { ...account, url: parseServerAddress(account.url).url };
  }

  /** Asks `start` for a property that holds an address. Only these questions follow redirects. */
  async #follow(start: string, property: string): Promise<string | null> {
    for (let url = start, hops = 0; hops <= REDIRECTS; hops++) {
      const response = await send(this.#account, propfind(url, 0, property));
      const { status, headers } = response;
      if (status === 401 || status === 429 || status > 501) throw failureOf(response);
      if (status === 207) {
        const [row] = await rowsIn(response);
        const [href] = childrenOf(row?.properties.get(property), 'd:href');
        return href ? canonical(href.text.trim(), url) : null;
      }
      const location = status >= 300 && status < 400 && headers.get('location');
      if (!location) return null;
      const next = new URL(canonical(location, url));
      if (!isSameServer(new URL(url), next)) throw new OtherHost(next);
      url = next.href;
    }
    throw new AppError('unavailable', 'The server redirected too many times. Check the address.');
  }

  /** The folder of the account's collections. A provider may give any address on the way to it. */
  async #findHome(): Promise<string> {
    const { url } = this.#account;
    let firstFailure: AppError | undefined;
    for (const start of new Set([url, canonical('/.well-known/caldav', url), canonical('/', url)])) {
      try {
        const principal = await this.#follow(start, 'd:current-user-principal');
        const home = principal && (await this.#follow(principal, 'c:calendar-home-set'));
        if (home) return asCollection(home);
      } catch (error) {
        // A site's front page may lead elsewhere while its well-known address works.
        if (!(error instanceof OtherHost)) throw error;
        firstFailure ??= error;
      }
    }
    throw (
      firstFailure ??
      new AppError(
        'unavailable',
        'No CalDAV account was found at that address. Check it against your provider’s, and whether this network wants you to sign in first.',
      )
    );
  }

  async collections(): Promise<Collection[]> {
    const home = (this.#home ??= await this.#findHome());
    const kinds = 'c:supported-calendar-component-set';
    const request = propfind(home, 1, 'd:resourcetype', 'd:displayname', kinds);
    const rows = await rowsIn(await send(this.#account, request));
    if (rows.length === 0) throw unusableAnswer();
    return rows
      .filter((row) => isA(row, 'c:calendar'))
      .map((row) => {
        const url = asCollection(addressOf(row, home));
        const named = childrenOf(row.properties.get(kinds), 'c:comp').map(
          (each) => each.attributes.name?.value,
        );
        return {
          url,
          name: textOf(row, 'd:displayname') || unescape(url.split('/').at(-2) ?? ''),
          // A collection that names no kinds holds all of them.
          holds: COMPONENTS.filter((kind) => named.length === 0 || named.includes(kind)),
        };
      });
  }

  /** The address is random, because Nextcloud keeps that of a deleted collection in its trash. */
  async makeCollection(name: string, holds: Component[]): Promise<Collection> {
    const url = `${(this.#home ??= await this.#findHome())}tend-${randomUUID()}/`;
    const kinds = holds.map((kind) => `<c:comp name="${kind}"/>`).join('');
    const properties = `<d:displayname>${xmlText(name)}</d:displayname><c:supported-calendar-component-set>${kinds}</c:supported-calendar-component-set>`;
    const body = xml('c:mkcalendar', `<d:set><d:prop>${properties}</d:prop></d:set>`);
    const response = await send(this.#account, { method: 'MKCALENDAR', url, body });
    if ([...REFUSALS, 429, 501].includes(response.status))
      throw new AppError(
        'unavailable',
        `The server did not let Tend make “${name}” (${response.status}). Make it on your phone or your provider’s site, and choose it in Tend.`,
      );
    checkWritten(response);
    return { url, name, holds };
  }

  /** The ETag of everything in the collection, by address, or null when the collection is missing. */
  async etags(collectionUrl: string): Promise<Map<string, string> | null> {
    const collection = asCollection(collectionUrl);
    const response = await send(this.#account, propfind(collection, 1, 'd:resourcetype', 'd:getetag'));
    if (GONE.includes(response.status)) return null;
    const etags = new Map<string, string>();
    const pause = pacer();
    let own: Row | undefined;
    for (const row of await rowsIn(response)) {
      const [href, etag] = [addressOf(row, collection), textOf(row, 'd:getetag')];
      if (href === collection || `${href}/` === collection) own = row;
      else if (!href.startsWith(collection)) throw unusableAnswer();
      else if (isA(row, 'd:collection') || GONE.includes(row.status)) continue;
      else if (etag) etags.set(href, etag);
      else throw unusableAnswer();
      await pause();
    }
    if (own && GONE.includes(own.status)) return null;
    if (!own?.properties.has('d:resourcetype')) throw unusableAnswer();
    // A collection in Nextcloud's trash still answers, but no longer as a calendar.
    return isA(own, 'c:calendar') ? etags : null;
  }

  /** Leaves out what has been deleted since it was listed. */
  async read(collectionUrl: string, hrefs: readonly string[]): Promise<Resource[]> {
    const url = asCollection(collectionUrl);
    const resources: Resource[] = [];
    for (const batch of batches(hrefs, READ_AT_ONCE)) {
      const wanted = batch.map((href) => `<d:href>${new URL(canonical(href, url)).pathname}</d:href>`);
      const body = xml('c:calendar-multiget', asking('d:getetag', 'c:calendar-data') + wanted.join(''));
      const rows = await rowsIn(await send(this.#account, { method: 'REPORT', url, body }));
      for (const row of rows.filter(({ status }) => !GONE.includes(status))) {
        const [etag, text] = [textOf(row, 'd:getetag'), row.properties.get('c:calendar-data')?.text];
        if (!etag || text === undefined) throw unusableAnswer();
        resources.push({ href: addressOf(row, url), etag, text });
      }
    }
    return resources;
  }

  /** Writes only over the version with this ETag. With null, it writes only where nothing is. */
  async put(href: string, text: string, etag: string | null): Promise<'written' | 'changed'> {
    const headers = {
      'content-type': 'text/calendar; charset=utf-8',
      ...(etag === null ? { 'if-none-match': '*' } : { 'if-match': etag }),
    };
    const response = await send(this.#account, { method: 'PUT', url: href, headers, body: text });
    if (response.status === 412) return 'changed';
    checkWritten(response);
    return 'written';
  }

  async remove(href: string, etag: string): Promise<'removed' | 'changed'> {
    const response = await send(this.#account, {
      method: 'DELETE',
      url: href,
      headers: { 'if-match': etag },
    });
    if (response.status === 412) return 'changed';
    if (!GONE.includes(response.status)) checkWritten(response);
    return 'removed';
  }

  /** Gives the new address. It never replaces what the other collection has under the same name. */
  async move(href: string, collectionUrl: string): Promise<string> {
    // Radicale 3.1 does not decode the destination, so a name that needs encoding is replaced.
    const name = /\/([\w.~-]+)$/.exec(href)?.[1] ?? `${randomUUID()}.ics`;
    const destination = asCollection(collectionUrl) + name;
    const headers = { destination, overwrite: 'F' };
    checkWritten(await send(this.#account, { method: 'MOVE', url: href, headers }));
    return destination;
  }
}
