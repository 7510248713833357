const MARKDOWN_LINK = /\[((?:[^[\]\n]|\[[^[\]\n]{0,200}\]){1,500})\]\((https?:\/\/[^\s()]{1,2000})\)/g;
const ADDRESS = /https?:\/\/[^\s<>"|\]]{1,2000}/g;
const LONGEST_STEP = 24;

export function isWebUrl(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

const AFTER_HOST = String.raw`(?::\d{1,5})?(?:[/?#]\S*)?$`;
const BARE_SITE = new RegExp(String.raw`^(?:[\p{L}\d-]{1,63}\.){1,20}\p{L}{2,63}${AFTER_HOST}`, 'u');
const BARE_MACHINE = new RegExp(String.raw`^(?:localhost|\d{1,3}(?:\.\d{1,3}){3})${AFTER_HOST}`, 'i');

/** Completes what was typed where an address is expected, as a browser would. Other text is only trimmed. */
export function withScheme(typed: string): string {
  const text = typed.trim();
  if (BARE_MACHINE.test(text)) return `http://${text}`;
  return BARE_SITE.test(text) ? `https://${text}` : text;
}

/** Drops the punctuation of the surrounding sentence, but not a bracket that the address opened. */
function trimAddress(address: string): string {
  let end = address.length;
  let unopened = address.split(')').length - address.split('(').length;
  while (".,;:!?'*".includes(address.charAt(end - 1)) || (address[end - 1] === ')' && unopened-- > 0)) end--;
  return address.slice(0, end);
}

/** Every distinct http(s) address in a text, in order. */
export function findLinks(text: string): string[] {
  if (!text.includes('://')) return [];
  const spelledOut = text.replace(MARKDOWN_LINK, ' $2 ');
  return [...new Set(spelledOut.match(ADDRESS)?.map(trimAddress))].filter(isWebUrl);
}

/** Rewrites each `[label](address)`; by default to its label. */
export function replaceMarkdownLinks(text: string, by = (label: string, _url: string) => label): string {
  if (!text.includes('](')) return text;
  return text.replace(MARKDOWN_LINK, (_whole, label: string, url: string) => by(label, url));
}

/** Cuts a text into its bare addresses and the stretches between them. */
export function splitAtAddresses(text: string): { text: string; isAddress: boolean }[] {
  const parts = [];
  let end = 0;
  for (const match of text.matchAll(ADDRESS)) {
    const address = trimAddress(match[0]);
    if (!isWebUrl(address)) continue;
    parts.push({ text: text.slice(end, match.index), isAddress: false }, { text: address, isAddress: true });
    end = match.index + address.length;
  }
  return [...parts, { text: text.slice(end), isAddress: false }].filter((part) => part.text !== '');
}

/** The host, and the end of the path if it is short enough to say something: `example.com/…/pricing`. */
export function shortAddress(address: string): string {
  const { host, pathname } = new URL(address);
  const site = host.replace(/^www\./, '');
  const steps = pathname.split('/').filter(Boolean);
  const last = steps.at(-1);
  if (!last) return site;
  if (last.length > LONGEST_STEP) return `${site}/…`;
  return `${site}/${steps.length > 1 ? '…/' : ''}${last}`;
}
