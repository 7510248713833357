import * as z from 'zod';
import { REPORTED_STATES, type AgentView } from '../records/agent-run';
import type { ItemView } from '../rules/views';
import { irreversible, read, task } from './define';
import * as field from './fields';
import type { StartedWork } from './working';

export interface GivePreview {
  /** What would happen to each todo. It is empty while a clone is needed. */
  todos: { id: string; title: string; steps: string[] }[];
  /** The todos for which the user has yet to name one clone. Plain todos have no repository. */
  needs: { ids: string[]; repository: string | null; knownClones: string[] } | null;
}

/** What the wrapper runs, and the variables that it adds to the environment. */
export interface AgentStart {
  run: string;
  command: string[];
  folder: string;
  brief: string | undefined;
  /** The folder that holds a `tend` command for the agent. */
  bin: string;
}

const MOST_AT_ONCE = 20;

const give = () =>
  z.strictObject({
    ids: field.ids().max(MOST_AT_ONCE),
    /** The folder of a clone, by the id of the todo that needs it. */
    clones: z.record(z.string(), field.path()).default({}),
  });

const wrapper = () => ({ pid: z.int().positive() });

export const agentContract = {
  /** The open todos that have an agent, the oldest state first. */
  'agents.list': read<(AgentView & { id: string; title: string })[]>()('anyone', field.nothing),
  /** `run` is given by an agent that Tend started. It can report only on its own todo, and only while it is the latest. */
  'agents.report': task<ItemView>()('anyone', () =>
    z.strictObject({
      id: field.id(),
      state: z.enum(REPORTED_STATES),
      text: z.string().optional(),
      run: z.string().optional(),
    }),
  ),
  /** Takes in what hooks and wrappers have left, and notices an agent that has died or fallen silent. */
  'agents.check': task<null>()('anyone', () =>
    z.strictObject({ processes: z.enum(['skip', 'by-pid', 'by-start-time']).default('by-pid') }),
  ),
  /** Says exactly what `agents.give` would do, and changes nothing. */
  'agents.preview': task<GivePreview>()('user', give),
  /** It refuses unless `agreed` is still what a preview would say. One todo that fails does not stop the others. */
  'agents.give': irreversible<(Pick<StartedWork, 'id' | 'problem'> & Partial<StartedWork>)[]>(
    'Started an agent',
  )('user', () => give().extend({ agreed: z.array(z.array(z.string())) })),
  /** The wrapper of `tend agent run` asks what to run, for a command that the user typed. */
  'agents.begin': irreversible<AgentStart>('Started an agent')('user', () =>
    z.strictObject({
      ...wrapper(),
      id: field.id(),
      command: z.array(z.string()).min(1),
      folder: field.path(),
    }),
  ),
  /** The wrapper in a terminal that Tend opened asks the same. */
  'agents.attach': task<AgentStart>()('user', () => z.strictObject({ ...wrapper(), run: z.string() })),
  /** Starts the agent again unless it runs. With a note it always does, and first closes one that is idle. */
  'agents.goTo': irreversible<{ started: boolean; runsIn: string | null }>('Went back to an agent')(
    'user',
    () => z.strictObject({ id: field.id(), note: field.longText().optional() }),
  ),
  'agents.changes': task<{ folder: string; diff: string; isCut: boolean }>()('user', field.oneId),
  /** Forgets the run. It does not stop the agent. */
  'agents.dismiss': irreversible<null>('Dismissed an agent’s run')('user', field.oneId),
};
