import type { Move } from '../records/move';

const REQUESTS: Partial<Record<Move['kind'], string>> = {
  'await-review': 'could you review',
  'await-reply': 'could you take another look at',
  'await-author': 'is there any news on',
};

/** A polite reminder for the user to send. It is null when no person is awaited, as with a merge queue. */
export function nudgeFor(who: string | null, title: string, move: Move | null): string | null {
  const request = move ? REQUESTS[move.kind] : 'is there any news on';
  if (!request) return null;
  const greeting = who && !who.startsWith('the ') ? `Hi ${who}` : 'Hi';
  return `${greeting}, ${request} “${title}”?${move ? ` ${move.url}` : ''}`;
}
