// Whose move it is, in the fields that the command line and assistants both get.
import type { ItemView, WaitingView } from './index';

/** A reminder is nobody's move. */
export function moveFieldsOf(item: ItemView) {
  if (item.kind === 'reminder') return { move: null, why: null, moveSince: null };
  return { move: item.move, why: item.why, moveSince: item.moveDetail?.since ?? null };
}

export const waitRowOf = (item: WaitingView) => ({
  id: item.id,
  label: item.kind === 'todo' ? item.label : item.title,
  who: item.waitingOn,
  since: item.waitingSince,
  why: moveFieldsOf(item).why ?? item.title,
  nudge: item.nudge,
});
