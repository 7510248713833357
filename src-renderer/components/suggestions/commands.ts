import { CirclePlus, ExternalLink, X } from 'lucide-react';
import type { Suggestion } from '../../../src-shared/records/suggestions';
import { plural } from '../../../src-shared/text';
import type { ItemView } from '../../../src-shared/rules/views';
import { act, openLink, quote } from '../../ui/act';
import type { Command } from '../../ui/keyboard/commands';

/** A row of a list of items. Only Today has suggestions among them. */
export type ListedRow = ItemView | Suggestion;

export const isSuggestion = (row: ListedRow): row is Suggestion => row.kind === 'suggestion';

const idsOf = (suggestions: Suggestion[]) => ({ ids: suggestions.map(({ id }) => id) });
const named = (suggestions: Suggestion[]) =>
  suggestions.length === 1 && suggestions[0]
    ? quote(suggestions[0].title)
    : plural(suggestions.length, 'request');

export const accept = (suggestions: Suggestion[]) =>
  act('proposals.approve', idsOf(suggestions), `Accepted ${named(suggestions)}`);

export const skip = (suggestions: Suggestion[]) =>
  act('proposals.reject', idsOf(suggestions), `Skipped ${named(suggestions)}`);

/** There are none unless every row is a suggestion. */
export function suggestionCommands(rows: ListedRow[]): Command[] {
  const suggestions = rows.every(isSuggestion) ? rows : [];
  const [first, second] = suggestions;
  if (!first) return [];
  const open = { label: 'Open link', icon: ExternalLink, keys: ['o'], run: () => openLink(first.link) };
  return [
    { label: 'Accept', icon: CirclePlus, keys: ['a'], run: () => accept(suggestions) },
    { label: 'Skip', icon: X, keys: ['Backspace', 'Delete'], run: () => skip(suggestions) },
    ...(second ? [] : [open]),
  ];
}
