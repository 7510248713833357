import { CUES, type Cue } from './vocabulary';
import { REFERENCE_WORDS } from './vocabulary/accounting';
import { NEGATIONS } from './vocabulary/grammar';
import { type Word } from './words';
import { setOf, singular } from '../../../../src-shared/text/word-forms';

export interface Hit {
  cue: Cue;
  weight: number;
  at: number;
  length: number;
  phrase: string;
  /** Inside a longer phrase, as "payment" is in "payment received". */
  covered: boolean;
  negated: boolean;
}

interface TrieNode {
  next: Map<string, TrieNode>;
  /** `verb` holds the exact first word of a phrase that must lead its clause: "books" is no verb. */
  ends: { cue: Cue; weight: number; verb: string | null }[];
}

const negations = setOf(NEGATIONS);
const references = setOf(REFERENCE_WORDS);
const PASSIVE = setOf('be been being');
const keyOf = (word: string): string => (/^\d/.test(word) ? '#' : singular(word));
const root: TrieNode = { next: new Map(), ends: [] };

function addPhrase(node: TrieNode, places: string[], end: TrieNode['ends'][number]): void {
  const [place, ...rest] = places;
  if (place === undefined) {
    node.ends.push(end);
    return;
  }
  for (const word of place.split('/')) {
    const child = node.next.get(keyOf(word)) ?? { next: new Map(), ends: [] };
    node.next.set(keyOf(word), child);
    addPhrase(child, rest, node === root && end.verb !== null ? { ...end, verb: word } : end);
  }
}

for (const cue of Object.keys(CUES) as Cue[]) {
  for (const [weight, list] of Object.entries<string>(CUES[cue])) {
    for (const phrase of list.split(',').map((entry) => entry.trim())) {
      const verb = phrase.startsWith('^') ? '' : null;
      addPhrase(root, phrase.replace('^', '').split(/\s+/), { cue, weight: Number(weight), verb });
    }
  }
}

export const isKnownWord = (word: string): boolean => (root.next.get(keyOf(word))?.ends.length ?? 0) > 0;

/** In "Order 204-7718" and "Invoice: INV-2231" the first word says what the number is, and orders nothing. */
const isReferenceLead = (words: Word[], at: number): boolean =>
  references.has(words[at]?.text ?? '') &&
  words
    .slice(at + 1, at + 3)
    .some(({ text }, step) => /\d{4}|\p{L}\d{3}/u.test(text) && (step === 0 || isCodeStart(words[at + 1])));

const isCodeStart = (word: Word | undefined): boolean =>
  word !== undefined && (word.capital || references.has(word.text) || /^\d/.test(word.text));

/** Every phrase of the vocabulary in a text, in one pass. */
export function hitsIn(words: Word[]): Hit[] {
  const hits: Hit[] = [];
  let reach = 0;
  words.forEach((first, at) => {
    // In "has not been cancelled" the denial stands one word further off.
    const before = words[at - (PASSIVE.has(words[at - 1]?.text ?? '') ? 2 : 1)];
    const negated = before?.clause === first.clause && negations.has(before.text);
    const found: Omit<Hit, 'covered'>[] = [];
    let node: TrieNode | undefined = root;
    let phrase = '';
    for (let length = 1; node; length++) {
      const word = words[at + length - 1];
      if (word?.clause !== first.clause) break;
      node = node.next.get(keyOf(word.text));
      phrase += length > 1 ? ` ${word.text}` : word.text;
      for (const { cue, weight, verb } of node?.ends ?? []) {
        if (verb !== null && !(first.leads && (verb === first.text || verb === '#'))) continue;
        if (verb !== null && isReferenceLead(words, at)) continue;
        found.push({ cue, weight, at, length, phrase, negated });
      }
    }
    const longest = found.at(-1)?.length ?? 0;
    for (const hit of found) hits.push({ ...hit, covered: hit.length < longest || at + hit.length <= reach });
    reach = Math.max(reach, at + longest);
  });
  return hits;
}

/** The hits of one cue that are neither negated nor inside a longer phrase. */
export const directHits = (hits: Hit[], cue: Cue): Hit[] =>
  hits.filter((hit) => hit.cue === cue && !hit.covered && !hit.negated);

export const has = (hits: Hit[], cue: Cue, least = 1): boolean =>
  directHits(hits, cue).some((hit) => hit.weight >= least);

/** Like `has`, but hits inside longer phrases count too. It is for cues that must never be overlooked. */
export const mentions = (hits: Hit[], cue: Cue, least = 1): boolean =>
  hits.some((hit) => hit.cue === cue && hit.weight >= least && !hit.negated);

export function weightOf(hits: Hit[], cue: Cue): number {
  const phrases = new Map(directHits(hits, cue).map((hit) => [hit.phrase, hit.weight]));
  return [...phrases.values()].reduce((sum, weight) => sum + weight, 0);
}
