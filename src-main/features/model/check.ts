import * as z from 'zod';
import type { Core } from '../../kernel/core/core';
import { askAt } from './ask';
import type { Endpoint } from './connection';
import { wrongShape } from './reply';

/** Shows that the server is there, accepts the key, knows the model and can answer in a given shape. */
export const checkQuestion = () => ({
  instructions: 'This is a test of the connection. Reply with this JSON: {"check":{"ready":true}}',
  answer: z.object({ ready: z.boolean() }),
  records: { check: {} },
});

/** Sends that test, which holds nothing of the user's, and fails with the cause. */
export async function checkEndpoint(core: Core, endpoint: Endpoint): Promise<void> {
  if ((await askAt(core, endpoint, checkQuestion())).size === 0) throw wrongShape(endpoint.name);
}
