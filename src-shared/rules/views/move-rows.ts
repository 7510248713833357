// Whose move it is, in the fields that the command line and assistants both get.
import type { ItemView, WaitingView } from './index';

export const moveFieldsOf = ({ move, why, moveDetail }: ItemView) => ({
  move,
  why,
  moveSince: moveDetail?.since ?? null,
});

export const waitRowOf = (item: WaitingView) => ({
  id: item.id,
  label: item.label,
  who: item.waitingOn,
  since: item.waitingSince,
  why: item.why ?? item.title,
  nudge: item.nudge,
});
