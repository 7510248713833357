import { isWebUrl } from '../../../src-shared/text/links';
import { textIn } from './event-details';
import type { Part } from './parts';

/** An address also ends at an HTML entity, and at the punctuation of scripts that leave no space after it. */
const ADDRESS = /https?:\/\/(?:(?!&(?:nbsp|lt|gt|quot);)[^\s<>"\\\u3001-\u303F\uFF01-\uFF65]){1,2000}/gi;
/** People also type a call's address without its scheme. */
const BARE_ADDRESS = /(?<![^\s(<>])(?:[a-z\d-]{1,63}\.){1,4}[a-z]{2,9}\/[^\s<>"\\]{1,2000}/gi;
/** Properties that hold nothing but the link of a call. */
const CALL_PROPERTIES = [
  'x-google-conference',
  'x-microsoft-skypeteamsmeetingurl',
  'x-microsoft-onlinemeetingexternallink',
  'conference',
];
const TEXT_PROPERTIES = ['location', 'url', 'description', 'x-alt-desc'];

/** The paths that join a call, by domain. An invitation also links to the same services' help and options. */
const CALLS: [domain: RegExp, path: RegExp][] = [
  [/^(?:meet\.google\.com|meet\.jit\.si|8x8\.vc|meet\.goto\.com|gotomeet\.me|meet\.lync\.com)$/, /^\/./],
  [/(?:^|\.)whereby\.com$/, /^\/./],
  [/(?:^|\.)zoom(?:gov)?\.(?:us|com)$/, /^\/(?:j|my|w|s|wc)\//],
  [
    /(?:^|\.)teams\.(?:microsoft\.(?:com|us)|live\.com|cloud\.microsoft)$/,
    /^\/(?:l\/meetup-join|meet|dl\/launcher)\/|#\/l\/meetup-join\//,
  ],
  [/\.webex\.com$/, /^\/(?:meet\/|join\/|[\w-]+\/[je]\.php|wbxmjs\/joinservice\/)/],
  [/(?:^|\.)(?:gotomeeting\.com|ringcentral\.com|facetime\.apple\.com)$/, /^\/join/],
  [/(?:^|\.)chime\.aws$/, /^\/(?:meetings\/)?\d/],
  [/^app\.slack\.com$/, /^\/huddle\//],
];

function isCall(address: string): boolean {
  const url = URL.parse(address);
  if (!url || url.username) return false;
  return CALLS.some(([domain, path]) => domain.test(url.hostname) && path.test(url.pathname + url.hash));
}

function decoded(text: string): string {
  return new URLSearchParams(`text=${text.replace(/[+&]/g, encodeURIComponent)}`).get('text') ?? '';
}

/** An address and those inside it. Mail filters and Google put the real one in the query or path of their own. */
function unwrapped(address: string, depth = 3): string[] {
  const url = URL.parse(address);
  if (!url || depth === 0) return [address];
  const inner = [
    // Proofpoint's two forms come first, because the general ones would read them wrongly.
    /\/v3\/__(.+?)__;/
      .exec(address)?.[1]
      ?.replace(/^(https?:)\/+/, '$1//')
      .replace(/\*(?=[\da-f]{2})/gi, '%'),
    url.pathname === '/v2/url' &&
      decoded(url.searchParams.get('u')?.replaceAll('-', '%').replaceAll('_', '/') ?? ''),
    ...url.searchParams.values(),
    ...url.pathname.split('/').map(decoded),
  ].filter((text) => typeof text === 'string' && /^https?:\/\//i.test(text)) as string[];
  return [address, ...inner.flatMap((each) => unwrapped(each, depth - 1))];
}

const addressesIn = (event: Part, names: string[], form = ADDRESS) =>
  names
    .flatMap((name) => textIn(event, name).match(form) ?? [])
    .map((address) => address.replaceAll('&amp;', '&').replace(/[.,;)\]'!*]{1,5}$/, ''))
    .map((address) => (form === ADDRESS ? address : `https://${address}`))
    .filter(isWebUrl);

/** A known service comes first. Another address counts only as the place, since notes link to anything. */
export const linkOf = (event: Part): string | null =>
  addressesIn(event, CALL_PROPERTIES)[0] ??
  addressesIn(event, TEXT_PROPERTIES)
    .flatMap((address) => unwrapped(address))
    .find(isCall)
    // Outlook joins an event's places with semicolons.
    ?.replace(/;.*/, '') ??
  addressesIn(event, TEXT_PROPERTIES, BARE_ADDRESS).find(isCall) ??
  addressesIn(event, ['location']).find((address) => textIn(event, 'location').startsWith(address)) ??
  null;
