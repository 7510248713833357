import { facts, section } from './text';
import type { Call, Result } from './tool';

/** Adds the reminders that finishing these items has put in question, so that the assistant can ask the user. */
export async function withCloseQuestions(call: Call, about: string[], result: Result): Promise<Result> {
  const closeQuestions = await call('sweep.closeQuestions', { about });
  if (closeQuestions.length === 0) return result;
  const lines = closeQuestions.map(({ reminderId, title, dueAt, why }) =>
    facts(`${reminderId} ${title}`, dueAt && `due ${dueAt}`, why),
  );
  return {
    lines: [...result.lines, ...section('Still open. Ask the user whether to close these', lines)],
    data: { ...result.data, closeQuestions },
  };
}
