import { useEffect, useState } from 'react';
import type { Range } from '../../src-shared/language/quick-add/parsed-line';
import type { ItemKind } from '../../src-shared/records';

export interface Draft {
  text: string;
  /** What the user turned back into plain text. */
  plain: Range[];
  /** Set once the user has chosen the kind by hand. */
  kind?: ItemKind;
  /** The new labels that the user has accepted for this line. */
  labels?: string[];
  /** Set once the user has opened the field for notes. */
  notes?: string;
}

export const EMPTY_DRAFT: Draft = { text: '', plain: [] };

/**
 * The draft with new text. Ranges marked as plain move with the text around them, and are dropped when they
 * are edited.
 */
export function retype(draft: Draft, text: string): Draft {
  if (text === '') return draft.notes ? { ...EMPTY_DRAFT, notes: draft.notes } : EMPTY_DRAFT;
  const shortest = Math.min(text.length, draft.text.length);
  let head = 0;
  while (head < shortest && text[head] === draft.text[head]) head++;
  let tail = 0;
  while (tail < shortest - head && text.at(-1 - tail) === draft.text.at(-1 - tail)) tail++;
  const shift = text.length - draft.text.length;
  const plain = draft.plain.flatMap(({ start, end }) => {
    if (end <= head) return { start, end };
    return start >= draft.text.length - tail ? { start: start + shift, end: end + shift } : [];
  });
  return { ...draft, text, plain };
}

function stored(key: string): Draft {
  try {
    return { ...EMPTY_DRAFT, ...(JSON.parse(localStorage.getItem(key) ?? '{}') as Partial<Draft>) };
  } catch {
    return EMPTY_DRAFT;
  }
}

/** What the box holds at this moment, for code that has waited since it was rendered. */
export const currentDraft = (name: string): Draft => stored(`draft:${name}`);

/** The box's draft with a line that could not be saved put back, in front of anything typed since. */
export function withUnsaved(name: string, unsaved: Draft): Draft {
  const since = currentDraft(name);
  const text = since.text === '' ? unsaved.text : `${unsaved.text} ${since.text}`;
  return { ...unsaved, text, notes: [unsaved.notes, since.notes].filter(Boolean).join('\n\n') || undefined };
}

export const forgetDraft = (name: string): void => localStorage.removeItem(`draft:${name}`);

/** A draft that is kept when its window closes or Tend quits. */
export function useDraft(name: string): [Draft, (draft: Draft) => void] {
  const key = `draft:${name}`;
  const [draft, setDraft] = useState(() => stored(key));
  useEffect(() => {
    const listener = (event: StorageEvent) => event.key === key && setDraft(stored(key));
    window.addEventListener('storage', listener);
    return () => window.removeEventListener('storage', listener);
  }, [key]);
  return [
    draft,
    (next) => {
      setDraft(next);
      localStorage.setItem(key, JSON.stringify(next));
    },
  ];
}
