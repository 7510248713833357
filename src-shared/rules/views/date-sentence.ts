import type { Message } from '../../records';
import type { Due } from '../../time/day';

/** The sentence that gave this date, in the latest of some messages that has it. */
export const sentenceBehind = (
  due: Due | null,
  messages: (Pick<Message, 'mail'> | undefined)[],
): string | null =>
  messages.map((message) => message?.mail?.due).findLast((each) => each?.at === due)?.sentence ?? null;
