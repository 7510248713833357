import * as z from 'zod';
import { AppError } from '../../../src-shared/errors';
import type { Core } from '../../kernel/core/core';
import { askAt } from './ask';
import type { Endpoint } from './connection';

/** Shows that the server is there, accepts the key, knows the model and can answer in a given shape. */
export const checkQuestion = () => ({
  instructions: 'This is a test of the connection. Reply with this JSON: {"check":{"ready":true}}',
  answer: z.object({ ready: z.boolean() }),
  records: { check: {} },
});

/** Sends that test, which holds nothing of the user's, and fails with the cause. */
export async function checkEndpoint(core: Core, endpoint: Endpoint): Promise<void> {
  if ((await askAt(core, endpoint, checkQuestion())).size > 0) return;
  throw new AppError(
    'unavailable',
    `${endpoint.name} answered, but not in the shape that Tend asked for. Choose a model and a server that support structured output.`,
  );
}
