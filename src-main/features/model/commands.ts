import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { ModelChoice, ModelPreview } from '../../../src-shared/records/model';
import type { Core } from '../../kernel/core/core';
import type { Feature } from '../../kernel/core/feature';
import { checkedAddress, routeTo } from './address';
import { checkEndpoint } from './check';
import { forgetConnection, modelStatus, saveConnection, switchUse } from './connection';
import type { Question } from './question';
import { titleQuestion } from './title';

/** The features above this folder give the question that each would ask, and the one that tests a new model. */
type Questions = Record<
  'check' | 'sweep' | 'lists',
  (core: Core) => Promise<Question<unknown>> | Question<unknown>
>;

async function preview(core: Core, choice: ModelChoice, questions: Questions): Promise<ModelPreview> {
  const api = checkedAddress(choice.api, false);
  const { requestFor } = await import('./sdk');
  const request = (question: Question<unknown>) => requestFor({ ...choice, api }, question);
  const check = await request(await questions.check(core));
  const bodies = {
    check: check.body,
    sweep: (await request(await questions.sweep(core))).body,
    lists: (await request(await questions.lists(core))).body,
    titles: (await request(titleQuestion('The text of a saved Slack message or a flagged mail'))).body,
  };
  const { isCloudModel } = await import('./ollama');
  const isPassedOn = routeTo(api) === 'this-computer' && (await isCloudModel({ ...choice, api }));
  return { url: check.url, route: isPassedOn ? 'ollama-cloud' : routeTo(api), bodies };
}

async function connect(
  core: Core,
  { keeping, ...given }: CheckedInput<'model.connect'>,
  questions: Questions,
): Promise<null> {
  if (modelStatus(core)?.fromEnvironment)
    throw new AppError('conflict', 'TEND_MODEL_API is set, and it overrides Settings. Unset it first.');
  const endpoint = { ...given, api: checkedAddress(given.api, given.token !== undefined) };
  await checkEndpoint(core, endpoint, await questions.check(core));
  await saveConnection(core, endpoint, keeping);
  // Connecting again is the way to have a model read everything afresh.
  await core.bookkeep((store) => store.run('DELETE FROM model_readings'));
  return null;
}

export function modelFeature(core: Core, questions: Questions) {
  return {
    handlers: {
      'model.status': () => modelStatus(core),
      'model.preview': (_context, choice) => preview(core, choice, questions),
      'model.connect': (_context, input) => connect(core, input, questions),
      'model.disconnect': () => forgetConnection(core).then(() => null),
      'model.use': (_context, { use, on }) => switchUse(core, use, on).then(() => null),
    },
  } satisfies Feature;
}
