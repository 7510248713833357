// Starts an agent in its wrapper, for the first time or again.
import { existsSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import type { CheckedInput } from '../../../src-shared/contract';
import type { AgentStart } from '../../../src-shared/contract/agents';
import { AppError } from '../../../src-shared/errors';
import type { Item } from '../../../src-shared/records';
import type { AgentLaunch, AgentRun } from '../../../src-shared/records/agent-run';
import { splitAtAgent } from '../../../src-shared/rules/agent-launcher';
import { hear, openQuestion, viewRun } from '../../../src-shared/rules/agent-run';
import type { Launcher, Launchers } from '../../../src-shared/rules/launchers';
import type { Core } from '../../kernel/core/core';
import { agentRuns } from '../../kernel/records/agent-runs';
import { viewWithoutAgent } from '../../kernel/records/item-views';
import { items } from '../../kernel/records/items';
import { startOfProcess } from '../../platform/process-start';
import { adapterOf, binFolder, checkForeign, wiredCommand, writeTendCommand } from './agents/adapters';
import { headOf } from './agents/changes';
import { changeRuns, checkFree, needOpenTodo, startRun } from './agents/runs';
import { writeBrief } from './write-brief';
import { briefFile } from './brief-files';
import { fillIn, launch } from './launch';
import { readSetup } from './setup';
import { targetOf, type Target } from './target';

const CLOSE_WAIT_MS = 10_000;
const POLL_MS = 100;

export type PlannedAgent = Omit<AgentLaunch, 'base'>;

/** A pull request counts as someone else's until GitHub has said that it is the user's. */
const isForeign = ({ pull }: Target) => pull !== null && pull.myFork === null;

/** The launcher for agents may be a bare command, which then runs without a terminal. */
export function agentOf({ agent }: Launchers, ofStep: Launcher | undefined) {
  if (agent) return splitAtAgent(agent) ?? { terminal: [], command: agent };
  return ofStep ? splitAtAgent(ofStep) : null;
}

export function planAgent(
  core: Core,
  todo: Item,
  target: Target,
  { terminal, command }: { terminal: Launcher; command: Launcher },
  paths: { worktree: string; brief: string },
): PlannedAgent {
  if (command.length === 0) throw new AppError('bad-input', 'The launcher names no program after {agent}.');
  checkFree(core.store, todo, paths.worktree);
  if (isForeign(target)) checkForeign(command);
  const options = command.slice(1, command.at(-1)?.includes('{brief}') ? -1 : undefined);
  return {
    folder: paths.worktree,
    terminal: fillIn(terminal, paths),
    command: fillIn(command, paths),
    options: fillIn(options, paths),
    isForeign: isForeign(target),
  };
}

/** The terminal is given only the run's id. Resolves to why it did not start, or to null. */
export async function launchAgent(
  core: Core,
  todo: Item,
  planned: PlannedAgent,
  known?: Partial<AgentRun>,
): Promise<string | null> {
  // Of several todos that are given at once, two may have planned on the same folder.
  checkFree(core.store, todo, planned.folder);
  const tend = await writeTendCommand(core);
  const last = agentRuns.get(core.store, todo);
  const { id } = await startRun(core, todo, planned, known);
  const wrapper = [tend, 'agent', 'attach', id, core.home];
  const paths = { worktree: planned.folder, brief: briefFile(core.home, todo.id) };
  const problem = await launch([...planned.terminal, ...wrapper], paths, core.env);
  if (problem === null) return null;
  // Once the wrapper has begun, it says itself how the agent ended.
  await changeRuns(core, (store) => {
    const run = agentRuns.get(store, todo);
    if (run?.id === id && !run.process && !run.hasEnded) agentRuns.set(store, todo, last);
  });
  return agentRuns.get(core.store, todo)?.id === id ? null : problem;
}

/** From here on, the run lasts as long as the wrapper's process. */
async function wrapped(core: Core, pid: number, { command }: PlannedAgent) {
  return {
    process: { pid, started: (await startOfProcess(pid)) ?? '' },
    isStarting: Boolean(adapterOf(command)),
  };
}

const startOf = async (
  core: Core,
  run: string,
  launch: AgentLaunch,
  brief?: string,
): Promise<AgentStart> => ({
  run,
  brief,
  command: await wiredCommand(core, run, launch),
  folder: launch.folder,
  bin: binFolder(core.home),
});

export async function beginAgent(core: Core, { id, pid, command, folder }: CheckedInput<'agents.begin'>) {
  const todo = needOpenTodo(core.store, id);
  const target = core.read('user', (context) => targetOf(viewWithoutAgent(context, todo), [], null));
  // Outside a checkout there are no files of the pull request to load.
  const foreign = isForeign(target) && (await headOf(core, folder)) !== null;
  if (foreign) checkForeign(command);
  const planned = { folder, terminal: [], command, options: [], isForeign: foreign };
  const run = await startRun(core, todo, planned, await wrapped(core, pid, planned));
  return startOf(core, run.id, run.launch);
}

export async function attachAgent(core: Core, { run: id, pid }: CheckedInput<'agents.attach'>) {
  function needWaiting() {
    const found = agentRuns.all(core.store).find(({ run }) => run.id === id);
    if (!found?.run.launch || found.run.process || found.run.hasEnded)
      throw new AppError(
        'conflict',
        'This run has started already, or was dismissed. Start the agent from Tend.',
      );
    return { ...found, launch: found.run.launch };
  }
  const { launch, uid } = needWaiting();
  const todo = items.withUid(core.store, uid);
  const known = await wrapped(core, pid, launch);
  await changeRuns(core, (store) => {
    const { run } = needWaiting();
    agentRuns.set(store, { uid }, { ...hear(run, { type: 'session' }, core.clock().instant), ...known });
  });
  return startOf(core, id, launch, todo && briefFile(core.home, todo.id));
}

async function checkedRun(core: Core, todo: Item): Promise<AgentRun | undefined> {
  await core.call('agents.check', { processes: 'by-start-time' }, 'user');
  return agentRuns.get(core.store, todo);
}

/** Two live copies of one conversation would mix their messages. */
async function closeIdle(core: Core, todo: Item, { state, process: wrapper }: AgentRun): Promise<void> {
  if (!wrapper || state !== 'done') return;
  process.kill(wrapper.pid, 'SIGTERM');
  for (let waited = 0; waited < CLOSE_WAIT_MS && (await checkedRun(core, todo))?.process; waited += POLL_MS)
    await pause(POLL_MS);
}

export async function goToAgent(core: Core, { id, note }: CheckedInput<'agents.goTo'>) {
  const todo = needOpenTodo(core.store, id);
  const run = await checkedRun(core, todo);
  if (!run?.launch)
    throw new AppError('conflict', `Tend did not start an agent for ${todo.id}, so it cannot find one.`);
  if (note?.trim() === '') throw new AppError('bad-input', 'The note cannot be empty.');
  if (run.process && note === undefined) return { started: false, runsIn: viewRun(run).runsIn };
  const { launch: last, session } = run;
  if (!existsSync(last.folder))
    throw new AppError('conflict', `${last.folder} is gone. Give the todo to an agent again.`);

  const paths = { worktree: last.folder, brief: briefFile(core.home, todo.id) };
  const { launchers } = readSetup(core.store);
  const usual = agentOf(launchers, launchers.code ?? launchers.default)?.terminal ?? [];
  const terminal = last.terminal.length > 0 ? last.terminal : fillIn(usual, paths);
  const adapter = adapterOf(last.command);
  const prompt =
    note === undefined
      ? []
      : [`Read the latest note from the user at the end of ${paths.brief} and act on it.`];
  const resumed = adapter &&
    session && [last.command[0] ?? '', ...last.options, ...adapter.resume(session), ...prompt];
  if (adapter && terminal.length === 0 && last.options.length === 0)
    throw new AppError(
      'conflict',
      'Tend has no terminal to open the agent in. Choose an agent in Settings › Tools.',
    );

  await closeIdle(core, todo, run);
  checkFree(core.store, todo, last.folder);
  const notes = [...(run.notes ?? []), ...(note ? [{ text: note, question: openQuestion(run) }] : [])];
  await writeBrief(core, todo.id, { notes });
  const problem = await launchAgent(
    core,
    todo,
    { ...last, terminal, command: resumed || last.command },
    {
      session,
      notes,
      // A conversation that is resumed without a note stands where it stood, until the user says something.
      ...(resumed && note === undefined && { ...stateOf(run), isReported: false }),
    },
  );
  if (problem) throw new AppError('failed', `The agent did not start. ${problem}`);
  return { started: true, runsIn: null };
}

function stateOf({ state, since, what, text, said, notified, seen, changes }: AgentRun) {
  return { state, since, what, text, said, notified, seen, changes };
}
