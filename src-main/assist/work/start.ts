import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { CheckedInput } from '../../../src-shared/contract';
import type { StartedWork, WorkPreview } from '../../../src-shared/contract/working';
import { AppError } from '../../../src-shared/errors';
import { splitAtAgent } from '../../../src-shared/rules/agent-launcher';
import { formatLauncher } from '../../../src-shared/rules/launchers';
import type { Core } from '../../kernel/core/core';
import { agentRuns } from '../../kernel/records/agent-runs';
import { viewWithoutAgent } from '../../kernel/records/item-views';
import { items, needEditable } from '../../kernel/records/items';
import { briefFile } from './brief-files';
import { chooseCheckout } from './choose-checkout';
import { openClone } from './clone';
import { fillIn, launch } from './launch';
import { describeCheckout, makeCheckout } from './make-checkout';
import { agentOf, launchAgent, planAgent } from './run-agent';
import { writeBrief } from './write-brief';
import { knownClones, readSaved, readSetup, save } from './setup';
import { issueOf, stepKindOf, targetOf } from './target';

export const CHANGED_SINCE = 'Something has changed since you confirmed, so nothing was done. Try again.';

/** Works out everything that starting would do. Both the preview and the start itself read this. */
export async function decide(
  core: Core,
  { id, clone: given, branch }: CheckedInput<'work.preview'>,
  forAgent = false,
) {
  const current = () =>
    viewWithoutAgent({ store: core.store, now: core.clock() }, needEditable(items.get(core.store, id), id));
  if (current().done) throw new AppError('conflict', `${current().id} is done. Reopen it first.`);
  // Without GitHub, a pull request can still be fetched by its number.
  const details = await core
    .call('github.loadDetails', { id }, 'user')
    .catch(() => core.query('github.details', { id }, 'user'));
  const todo = current();
  const flake = core.query('github.trackedFlake', { id }, 'user');
  const target = targetOf(todo, details.pulls, flake);
  const { repository } = target;
  const { launchers, clones } = readSetup(core.store);
  const last = readSaved(core.store, 'worktrees')[todo.uid];
  const remembered = repository ? clones[repository] : last?.clone;
  const folder =
    given === null ? undefined : (given ?? (remembered && existsSync(remembered) ? remembered : undefined));
  const clone = folder === undefined ? null : await openClone(core, folder, repository);
  const checkout = clone && (await chooseCheckout(clone, target, { branch, lastPath: last?.path }));

  const brief = briefFile(core.home, todo.id);
  const chosen = launchers[stepKindOf(todo, target)] ?? launchers.default;
  const paths = checkout && { worktree: checkout.path, brief };
  // A launcher that names an agent starts it in the wrapper, whichever action the user chose.
  const named = forAgent
    ? agentOf(launchers, chosen)
    : chosen && todo.kind === 'todo' && splitAtAgent(chosen);
  if (forAgent && !named)
    throw new AppError(
      'needs-answer',
      'Choose an agent first, in Settings › Tools or with: tend launcher set agent',
    );
  const agent = paths && named ? planAgent(core, todo, target, named, paths) : null;
  const launcher = agent
    ? [...agent.terminal, ...agent.command]
    : paths && chosen
      ? fillIn(chosen, paths)
      : null;
  const steps = [
    ...(clone && repository && clone.path !== remembered
      ? [`Remember ${clone.path} as your clone of ${repository}.`]
      : []),
    ...(clone && checkout ? describeCheckout(clone, checkout) : []),
    `Write the brief to ${brief}.`,
    ...(launcher ? [`Run: ${formatLauncher(launcher)}`] : []),
    agent ? `Keep ${todo.id} in Waiting until the agent needs you.` : `Show ${todo.id} as Now.`,
  ];
  const needsCloneOf = !clone && (target.pull || issueOf(todo) || flake) ? repository : null;
  return { todo, target, clone, checkout, brief, launcher, agent, steps, needsCloneOf };
}

export async function previewWork(core: Core, input: CheckedInput<'work.preview'>): Promise<WorkPreview> {
  const { todo, checkout, steps, needsCloneOf } = await decide(core, input);
  const hasAnswered = input.clone === null || todo.uid in readSaved(core.store, 'withoutClone');
  return {
    id: todo.id,
    steps: needsCloneOf ? [] : steps,
    needsCloneOf,
    asksForClone: !checkout && !hasAnswered,
    knownClones: knownClones(core.store),
    branch: checkout?.branch ?? null,
    branches: checkout?.branches ?? [],
  };
}

export async function startWork(core: Core, input: CheckedInput<'work.start'>): Promise<StartedWork> {
  const decision = await decide(core, input);
  const { todo, steps, needsCloneOf } = decision;
  if (needsCloneOf) throw new AppError('needs-answer', `Name your clone of ${needsCloneOf} first.`);
  if (!isDeepStrictEqual(steps, input.agreed)) throw new AppError('conflict', CHANGED_SINCE);
  if (input.clone === null) await save(core, 'withoutClone', todo.uid, true);
  return carryOut(core, decision);
}

export async function carryOut(
  core: Core,
  decision: Awaited<ReturnType<typeof decide>>,
): Promise<StartedWork> {
  const { todo, target, clone, checkout, brief, launcher, agent } = decision;
  const { id, uid } = todo;
  let warnings: string[] = [];
  if (clone && checkout) {
    const { path, base, makes } = checkout;
    warnings = await makeCheckout(clone, checkout, target.pull !== null);
    const known = Object.values(readSaved(core.store, 'worktrees'));
    const madeByTend = makes !== 'nothing' || known.some((each) => each.path === path && each.madeByTend);
    if (target.repository) await save(core, 'clones', target.repository, clone.path);
    const remote = clone.remote?.name ?? null;
    const { drafted } = known.find((each) => each.path === path) ?? {};
    await save(core, 'worktrees', uid, { clone: clone.path, path, remote, base, madeByTend, drafted });
  }
  if (!agent) await core.call('work.makeNow', { id }, 'user');
  await writeBrief(core, id, agent && { notes: agentRuns.get(core.store, todo)?.notes });

  const worktree = checkout?.path ?? null;
  const problem = agent
    ? await launchAgent(core, todo, agent)
    : launcher && worktree
      ? await launch(launcher, { worktree, brief }, core.env)
      : null;
  const launched = launcher !== null && problem === null;
  return {
    id,
    worktree,
    branch: checkout?.branch ?? null,
    launched,
    brief,
    problem,
    warnings,
    ...(agent && { withAgent: true }),
  };
}
