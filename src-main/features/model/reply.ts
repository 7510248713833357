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

/** A server that ignores the schema lets the model put thoughts, words or a code fence around its JSON. */
function objectIn(text: string): Record<string, unknown> | undefined {
  const said = text.split('</think>').at(-1) ?? '';
  for (const part of [text, said, said.split('```').at(-2) ?? '']) {
    try {
      return JSON.parse(part.slice(part.indexOf('{'), part.lastIndexOf('}') + 1)) as Record<string, unknown>;
    } catch {
      continue;
    }
  }
  return undefined;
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
  // LM Studio gives a reasoning model's whole answer as its reasoning.
  const reply = objectIn(text.trim() || (reasoningText ?? ''));
  const ids = Object.keys(records);
  if (!reply || !ids.some((id) => id in reply)) throw wrongShape(model);
  const answers = new Map<string, Answer>();
  for (const id of ids) {
    const checked = answer.safeParse(reply[id]);
    if (checked.success) answers.set(id, checked.data);
  }
  return answers;
}
