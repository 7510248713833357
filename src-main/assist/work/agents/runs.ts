// Every change to a run goes through here.
import { isDeepStrictEqual } from 'node:util';
import { AppError } from '../../../../src-shared/errors';
import type { Item } from '../../../../src-shared/records';
import type { AgentLaunch, AgentRun } from '../../../../src-shared/records/agent-run';
import { newRun, viewRun } from '../../../../src-shared/rules/agent-run';
import { isSnoozed } from '../../../../src-shared/time/moment';
import type { Core } from '../../../kernel/core/core';
import { agentRuns } from '../../../kernel/records/agent-runs';
import { items, needEditable } from '../../../kernel/records/items';
import type { Store } from '../../../kernel/store/store';
import { headOf, sizeOfChanges } from './changes';

export function needOpenTodo(store: Store, id: string): Item {
  const todo = needEditable(items.get(store, id), id);
  if (todo.kind !== 'todo')
    throw new AppError('bad-input', `${todo.id} is a reminder. Turn it into a todo first.`);
  if (todo.done) throw new AppError('conflict', `${todo.id} is done. Reopen it first.`);
  return todo;
}

/** The user started the agent and it waits for them, so anything new that it says ends a snooze. */
async function wakeForNews(core: Core, uid: string, run: AgentRun, before?: AgentRun): Promise<void> {
  const todo = items.withUid(core.store, uid);
  const isNews = run.said > (before?.id === run.id ? before.said : run.notified);
  if (!isNews || run.isDismissed || !todo || !isSnoozed(todo, core.clock())) return;
  const header = { command: 'items.snooze', action: 'Ended the snooze of', actor: 'system' } as const;
  await core.write(header, ({ store }) =>
    items.update(store, todo.id, { snoozedUntil: null, snoozedUntilActivity: false }),
  );
}

async function followState(core: Core, uid: string, run: AgentRun): Promise<void> {
  const todo = items.withUid(core.store, uid);
  if (run.state === 'working' && todo?.nowSince) {
    const header = { command: 'work.stop', action: 'Stopped working on', actor: 'system' } as const;
    await core.write(header, ({ store }) => items.update(store, todo.id, { nowSince: null }));
  }
  const changes =
    run.state === 'done' && run.launch && (await sizeOfChanges(core, run.launch).catch(() => null));
  if (!changes) return;
  await core.bookkeep((store) => {
    const latest = agentRuns.get(store, { uid });
    if (latest?.id === run.id && latest.state === 'done')
      agentRuns.set(store, { uid }, { ...latest, changes });
  });
}

/** Runs `change` in one transaction, then does what follows from each new state, and tells the windows. */
export async function changeRuns(core: Core, change: (store: Store) => void): Promise<void> {
  const { before, after } = await core.bookkeep((store) => {
    const before = new Map(agentRuns.all(store).map(({ uid, run }) => [uid, run]));
    change(store);
    return { before, after: agentRuns.all(store) };
  });
  const shown = (run?: AgentRun) => run && !run.isDismissed && viewRun(run);
  const changed = after.filter(({ uid, run }) => !isDeepStrictEqual(shown(before.get(uid)), shown(run)));
  for (const { uid, run } of changed) {
    await wakeForNews(core, uid, run, before.get(uid));
    await followState(core, uid, run);
  }
  if (changed.length > 0 || after.length !== before.size) core.emit({ type: 'changed', tables: ['agents'] });
}

/** Two agents on one todo, or in one folder that Tend chose, would undo each other's work. */
export function checkFree(store: Store, todo: Item, folder?: string): void {
  for (const { uid, run } of agentRuns.all(store)) {
    const isRunning =
      run.process !== null || (run.launch !== null && run.isStarting && run.state === 'working');
    if (!isRunning || !(uid === todo.uid || (folder && run.launch?.folder === folder))) continue;
    const { runsIn } = viewRun(run);
    const owner = items.withUid(store, uid) ?? todo;
    throw new AppError(
      'conflict',
      `The agent of ${owner.id} is ${runsIn ? `still open in ${runsIn}. Close it first` : 'starting'}.`,
    );
  }
}

/** Makes a todo's new run, in place of its last. Whatever the last one still says is then ignored. */
export async function startRun(
  core: Core,
  todo: Item,
  launch: Omit<AgentLaunch, 'base'> & { base?: string | null },
  known: Partial<AgentRun> = {},
) {
  const whole = { ...launch, base: launch.base ?? (await headOf(core, launch.folder)) };
  const { notes } = agentRuns.get(core.store, todo) ?? {};
  const run = { ...newRun(crypto.randomUUID(), core.clock().instant, whole), notes, ...known, launch: whole };
  await changeRuns(core, (store) => {
    checkFree(store, todo);
    agentRuns.set(store, todo, run);
  });
  return run;
}
