import * as z from 'zod';
import type { Core } from '../../kernel/core/core';
import { askAt } from './ask';
import type { Endpoint } from './connection';
import type { Question } from './question';
import { wrongShape } from './reply';

/** Shows that the server is there, accepts the key, knows the model and can answer in a given shape. */
export const checkQuestion = () => ({
  instructions: 'This is a test of the connection. Reply with this JSON: {"check":{"ready":true}}',
  answer: z.object({ ready: z.boolean() }),
  records: { check: {} },
});

/** Sends a test, which holds nothing of the user's, and fails with the cause. */
export async function checkEndpoint(
  core: Core,
  endpoint: Endpoint,
  question: Question<unknown> = checkQuestion(),
): Promise<void> {
  if ((await askAt(core, endpoint, question)).size === 0) throw wrongShape(endpoint.name);
}
