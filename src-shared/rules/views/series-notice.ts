/**
 * Says that a series is over, which Dismiss or clearing a date does not say by its name. `after` is what a
 * change made of a reminder or a todo that repeated.
 */
export function seriesNotice(after: {
  id: string;
  status: string;
  done?: string | null;
  repeat?: unknown;
}): string | null {
  if (!after.repeat) return `The series has ended: ${after.id} no longer repeats.`;
  const isOpen = 'done' in after ? !after.done : after.status === 'open';
  return isOpen ? null : `The series has ended: ${after.id} will not come again.`;
}
