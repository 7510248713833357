const MARKDOWN_LINK = /\[((?:[^[\]\n]|\[[^[\]\n]{0,200}\]){1,500})\]\((https?:\/\/[^\s()]{1,2000})\)/g;
const ADDRESS = /https?:\/\/[^\s<>"|\]]{1,2000}/g;

export function isWebUrl(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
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
