import type { CheckedInput, Output } from '../../../src-shared/contract';
import { refLabel } from '../../../src-shared/text/github-ref';
import type { Suggestion } from '../../../src-shared/records/suggestions';
import type { Context } from '../../kernel/core/feature';
import { pendingFor } from '../../kernel/records/proposals';
import type { Store } from '../../kernel/store/store';
import { openRequests } from './watch-requests';

const YOUR_MOVE = 'Your move';

function listSuggestions(store: Store): Suggestion[] {
  return openRequests(store).flatMap(({ key, kind, ref, url, title, by, team, since, size, quote }) => {
    const pending = pendingFor(store, key);
    if (!pending?.fingerprint) return [];
    return {
      kind: 'suggestion',
      id: pending.id,
      asks: kind,
      ref: refLabel(ref),
      link: url,
      title,
      by,
      ...(team && { team }),
      since,
      size,
      quote,
    };
  });
}

/** Suggestions are not items, so `today.list` leaves them out. This puts them in for the window and the popover. */
export function todayWithSuggestions(
  { store, run }: Context,
  slice: CheckedInput<'today.withSuggestions'>,
): Output<'today.withSuggestions'> {
  const suggestions = slice.area === 'life' ? [] : listSuggestions(store);
  if (suggestions.length === 0) return run('today.list', { grouped: true, ...slice });

  // The slice may begin after the suggestions, so the items are read from that many rows earlier.
  const { offset, limit } = slice;
  const start = Math.max(0, offset - suggestions.length);
  const items = run('today.list', {
    ...slice,
    grouped: true,
    offset: start,
    limit: limit && limit + offset - start,
  });
  const others = items.sections.filter(({ name }) => name !== YOUR_MOVE);
  const moveCount = items.sections.find(({ name }) => name === YOUR_MOVE)?.count ?? 0;
  const at = Math.max(0, moveCount - start);
  const rows = [...items.rows.slice(0, at), ...suggestions, ...items.rows.slice(at)];
  return {
    total: items.total + suggestions.length,
    sections: [{ name: YOUR_MOVE, count: moveCount + suggestions.length }, ...others],
    rows: rows.slice(offset - start).slice(0, limit),
  };
}
