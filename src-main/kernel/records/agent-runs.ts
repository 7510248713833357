// Agent runs are bookkeeping, by the uid of their todo, so no export, sync, restore or Undo touches them.
import { AppError } from '../../../src-shared/errors';
import type { Actor, Item } from '../../../src-shared/records';
import type { AgentRun, AgentView } from '../../../src-shared/records/agent-run';
import { viewRun } from '../../../src-shared/rules/agent-run';
import type { Store } from '../store/store';

const PREFIX = 'workspace.agent:';
const RUNS = `state WHERE state.id GLOB '${PREFIX}*'`;
const UID = `substr(state.id, ${PREFIX.length + 1})`;

/** The items that have a run. */
export const WITH_AGENT = `uid IN (SELECT ${UID} FROM ${RUNS})`;

type Owner = Pick<Item, 'uid'>;

export const agentRuns = {
  get: (store: Store, { uid }: Owner) => store.recall<AgentRun>(PREFIX + uid),
  /** A dismissed run is kept only while its process runs. */
  set: (store: Store, { uid }: Owner, run: AgentRun | undefined) =>
    store.remember(PREFIX + uid, run?.isDismissed && !run.process ? undefined : run),
  all: (store: Store) =>
    store
      .all<{ uid: string; value: string }>(`SELECT ${UID} AS uid, value FROM ${RUNS}`)
      .map(({ uid, value }) => ({ uid, run: JSON.parse(value) as AgentRun })),
};

/** The item with its agent, which `whoseMove` needs. */
export function withAgent(store: Store, item: Item): Item & { agent?: AgentView } {
  const run = agentRuns.get(store, item);
  return run && !run.isDismissed ? { ...item, agent: viewRun(run) } : item;
}

/** Ends the move of an item's agent, until it says something new. */
export function markAgentSeen(store: Store, item: Owner): void {
  const run = agentRuns.get(store, item);
  if (run) agentRuns.set(store, item, { ...run, seen: run.said });
}

/** The work of an agent is for the user to judge. */
export function checkNotAgentsOwn({ store, actor }: { store: Store; actor: Actor }, item: Item): void {
  if (actor === 'agent' && agentRuns.get(store, item))
    throw new AppError(
      'forbidden',
      `${item.id} was given to an agent, so only the user can do that. Report your question, or that the work is done, instead.`,
    );
}
