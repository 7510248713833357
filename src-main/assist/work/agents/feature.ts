import pLimit from 'p-limit';
import type { CheckedInput } from '../../../../src-shared/contract';
import { AppError } from '../../../../src-shared/errors';
import type { Item } from '../../../../src-shared/records';
import type { AgentRun } from '../../../../src-shared/records/agent-run';
import { hear, newRun } from '../../../../src-shared/rules/agent-run';
import { isSnoozed } from '../../../../src-shared/time/moment';
import { needItem } from '../../../features/items/find';
import type { Core } from '../../../kernel/core/core';
import type { Context, Feature } from '../../../kernel/core/feature';
import { minutesPassed } from '../../../kernel/core/scheduler';
import { agentRuns, checkNotAgentsOwn, WITH_AGENT } from '../../../kernel/records/agent-runs';
import { viewOf } from '../../../kernel/records/item-views';
import { items, OPEN } from '../../../kernel/records/items';
import { changedValues } from '../../../kernel/store/journal';
import type { Store } from '../../../kernel/store/store';
import { readChanges } from './changes';
import { checkRuns } from './check';
import { changeRuns, needOpenTodo } from './runs';

/** The scheduler looks every 30 seconds, so a longer gap means that the computer slept. */
const SLEEP_GAP_MINUTES = 2;

function report(core: Core, store: Store, { id, state, text, run: from }: CheckedInput<'agents.report'>) {
  const todo = needOpenTodo(store, id);
  const now = core.clock().instant;
  const latest = agentRuns.get(store, todo);
  if (from !== undefined && (latest?.id !== from || latest.hasEnded))
    throw new AppError(
      'conflict',
      `You are not the agent that is running for ${todo.id}, so nothing was recorded.`,
    );
  // The report of an agent that Tend did not start begins a run of its own.
  const run: AgentRun =
    latest && !latest.hasEnded ? latest : { ...newRun(crypto.randomUUID(), now, null), notes: latest?.notes };
  agentRuns.set(store, todo, hear(run, { type: 'report', state, text }, now));
}

/** It looks at what a write has changed, so it holds for every command that can put a todo off. */
function checkNotPutOffByAgent(context: Context): void {
  const { store, actor, now } = context;
  if (actor !== 'agent') return;
  const putsOff: Record<string, (todo: Item) => boolean> = {
    snoozed_until: (todo) => isSnoozed(todo, now),
    snoozed_until_activity: (todo) => isSnoozed(todo, now),
    planned: ({ planned }) => planned !== null && planned > now.today,
    wait: ({ wait }) => Boolean(wait),
    wait_stated_at: () => true,
  };
  for (const [column, isPutOff] of Object.entries(putsOff))
    for (const { key } of changedValues(store, items.name, column)) {
      const todo = items.atKey(store, key);
      if (todo && isPutOff(todo)) checkNotAgentsOwn(context, todo);
    }
}

export function agentFeature(core: Core) {
  // A command that follows a hook must find the whole of what that hook led to.
  const inTurn = pLimit(1);
  let lastCheck: ReturnType<Core['clock']> | undefined;
  let hasWoken = false;
  const check = (depth: Parameters<typeof checkRuns>[1]) =>
    inTurn(() => {
      const now = core.clock();
      const hasGap = core.scheduler.started && lastCheck && minutesPassed(SLEEP_GAP_MINUTES, lastCheck, now);
      const hasSlept = hasWoken || hasGap;
      [lastCheck, hasWoken] = [now, false];
      return checkRuns(core, depth, hasSlept);
    });

  function needRun(id: string) {
    const todo = core.read('user', (context) => needItem(context, id));
    const run = agentRuns.get(core.store, todo);
    if (!run) throw new AppError('conflict', `${todo.id} has no agent.`);
    return { todo, run };
  }

  return {
    jobs: [
      {
        name: 'agents',
        isDue(_last, _now, resumed) {
          const hasRuns = agentRuns.all(core.store).some(({ run }) => !run.hasEnded);
          hasWoken ||= resumed && hasRuns;
          return hasRuns;
        },
        run: () => check('by-start-time'),
      },
    ],
    afterWrite: checkNotPutOffByAgent,
    afterPurge({ store }) {
      for (const owner of agentRuns.all(store))
        if (!items.withUid(store, owner.uid)) agentRuns.set(store, owner, undefined);
    },
    handlers: {
      'agents.list': (context) =>
        items
          .where(context.store, `${WITH_AGENT} AND ${OPEN}`)
          .map((item) => viewOf(context, item))
          .flatMap(({ id, title, agent }) => (agent ? { id, title, ...agent } : []))
          .sort((a, b) => a.since.localeCompare(b.since)),
      'agents.check': async (_context, { processes }) => {
        await check(processes);
        return null;
      },
      'agents.report': async ({ actor }, input) => {
        await check('skip');
        await inTurn(() => changeRuns(core, (store) => report(core, store, input)));
        return core.read(actor, (context) => needItem(context, input.id));
      },
      'agents.changes': (_context, { id }) => {
        const { todo, run } = needRun(id);
        if (!run.launch?.base)
          throw new AppError('conflict', `The agent of ${todo.id} did not run in a git checkout.`);
        return readChanges(core, run.launch.folder, run.launch.base);
      },
      'agents.dismiss': async (_context, { id }) => {
        await changeRuns(core, (store) => {
          const { todo, run } = needRun(id);
          agentRuns.set(store, todo, { ...run, isDismissed: true });
        });
        return null;
      },
    },
  } satisfies Feature;
}
