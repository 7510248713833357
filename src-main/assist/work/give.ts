// Give to an agent: Work on it, with an agent in the user's place, for one todo or several.
import { isDeepStrictEqual } from 'node:util';
import type { CheckedInput, Output } from '../../../src-shared/contract';
import type { GivePreview } from '../../../src-shared/contract/agents';
import { AppError, messageOf } from '../../../src-shared/errors';
import type { Core } from '../../kernel/core/core';
import { needOpenTodo } from './agents/runs';
import { knownClones } from './setup';
import { carryOut, CHANGED_SINCE, decide } from './start';

async function decideAll(core: Core, { ids, clones }: CheckedInput<'agents.preview'>) {
  await core.call('agents.check', {}, 'user');
  const decisions = [];
  for (const id of new Set(ids.map((each) => needOpenTodo(core.store, each).id)))
    decisions.push(await decide(core, { id, clone: clones[id] }, true));
  return decisions;
}

export async function previewGiving(core: Core, input: CheckedInput<'agents.preview'>): Promise<GivePreview> {
  const decisions = await decideAll(core, input);
  const [first] = Map.groupBy(
    decisions.filter(({ clone }) => !clone),
    ({ target }) => target.repository,
  );
  if (first)
    return {
      todos: [],
      needs: {
        repository: first[0],
        knownClones: knownClones(core.store),
        ids: first[1].map(({ todo }) => todo.id),
      },
    };
  return { todos: decisions.map(({ todo: { id, title }, steps }) => ({ id, title, steps })), needs: null };
}

export async function give(core: Core, input: CheckedInput<'agents.give'>) {
  const decisions = await decideAll(core, input);
  if (decisions.some(({ clone }) => !clone))
    throw new AppError('needs-answer', 'Name the clone to work in first.');
  if (
    !isDeepStrictEqual(
      decisions.map(({ steps }) => steps),
      input.agreed,
    )
  )
    throw new AppError('conflict', CHANGED_SINCE);
  const results: Output<'agents.give'> = [];
  for (const decision of decisions)
    results.push(
      await carryOut(core, decision).catch((error: unknown) => ({
        id: decision.todo.id,
        problem: messageOf(error),
      })),
    );
  return results;
}
