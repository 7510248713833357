import { AppError } from '../../../src-shared/errors';
import type { Question } from './question';

/** The server answered, but with nothing that Tend can read. Another question may fare better. */
export class UnreadableReply extends AppError {
  constructor(message: string) {
    super('unavailable', message);
  }
}

export const wrongShape = (model: string) =>
  new UnreadableReply(
    `${model} answered, but not in the shape that Tend asked for. Choose a model and a server that support structured output.`,
  );

const MOST_OBJECTS = 200;

/** The JSON object that opens at this place, and where it ends. */
function objectAt(text: string, start: number): { value: Record<string, unknown>; end: number } | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(/"(?:[^"\\]|\\.)*"|[{}]/g)) {
    if (token === '{') depth++;
    if (token !== '}' || --depth > 0) continue;
    const end = start + index + 1;
    try {
      return { value: JSON.parse(text.slice(start, end)) as Record<string, unknown>, end };
    } catch {
      break;
    }
  }
  return undefined;
}

/**
 * A server that ignores the schema lets the model put anything around its answer: thoughts, words, a code fence or
 * another object. So the answer is the last object that names a record, unless it is a draft among the thoughts.
 */
function answersIn(text: string, ids: string[]): Record<string, unknown> | undefined {
  return [...text.matchAll(/\{\s*"/g)]
    .slice(-MOST_OBJECTS)
    .flatMap(({ index }) => objectAt(text, index) ?? [])
    .findLast(({ value, end }) => end > text.lastIndexOf('</think>') && ids.some((id) => id in value))?.value;
}

/** Each answer is checked by itself, so that one bad answer does not cost the others. */
export function readReply<Answer>(
  model: string,
  { records, answer }: Question<Answer>,
  { text, reasoningText, finishReason }: { text: string; reasoningText?: string; finishReason: string },
): Map<string, Answer> {
  if (finishReason === 'length')
    throw new UnreadableReply(
      `The reply of ${model} was cut off. Give it a larger context, or less thinking.`,
    );
  const ids = Object.keys(records);
  // LM Studio gives a reasoning model's whole answer as its reasoning.
  const reply = answersIn(text.trim() || (reasoningText ?? ''), ids);
  if (!reply) throw wrongShape(model);
  const answers = new Map<string, Answer>();
  for (const id of ids) {
    const checked = answer.safeParse(reply[id]);
    if (checked.success) answers.set(id, checked.data);
  }
  return answers;
}
