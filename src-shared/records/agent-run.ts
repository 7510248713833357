import type { Instant } from '../time/day';

export type AgentState = 'working' | 'asking' | 'done' | 'failed' | 'stopped' | 'silent';

/** What an agent can say about itself. Tend finds out the other states. */
export const REPORTED_STATES = ['working', 'asking', 'done'] as const;
export type ReportedState = (typeof REPORTED_STATES)[number];

export interface ChangeSize {
  files: number;
  added: number;
  removed: number;
}

/** A pid is used again after its process ends, so its start time goes with it. */
export interface ProcessMark {
  pid: number;
  started: string;
}

/** How an agent was started, which is also how it can be started again. */
export interface AgentLaunch {
  folder: string;
  /** The program that opens a terminal for it, if it has one. */
  terminal: string[];
  command: string[];
  /** The arguments of the command that still apply when its conversation is resumed. */
  options: string[];
  /** The folder holds someone else's pull request, whose agent settings must not be loaded. */
  isForeign: boolean;
  /** The commit from which its changes are counted. */
  base: string | null;
}

/** What the user sent an agent back with. */
export interface AgentNote {
  text: string;
  /** The agent's question, if the note answers one. */
  question: string | null;
}

/** The latest run of a todo's agent. It belongs to this computer, and is outside the journal. */
export interface AgentRun {
  id: string;
  state: AgentState;
  since: Instant;
  /** The state in words, such as `Agent needs permission`. */
  what: string;
  /** The agent's own words. */
  text: string | null;
  /** The agent reported this state itself, so the hooks of the same turn do not replace it. */
  isReported: boolean;
  /** The subagent that waits for an answer. Another's tool calls do not end the wait. */
  asker: string | null;
  /** Counts the things that it has said. Each is notified once, and is the user's move until it is seen. */
  said: number;
  notified: number;
  seen: number;
  startedAt: Instant;
  /** Silence counts from the agent's last sign of life, or from when the computer woke. */
  quietSince: Instant;
  /** When it last gave a sign of life, if it has given any. */
  heardAt?: Instant;
  /** A first sign of life is due at once, from the wrapper or from a hook. */
  isStarting: boolean;
  /** It is null for an agent that Tend did not start, and that only reports. */
  launch: AgentLaunch | null;
  /** The process that the run lasts for: the wrapper, or the agent itself once it has outlived the wrapper. */
  process: ProcessMark | null;
  /** The agent's own process, while the wrapper runs. */
  child?: ProcessMark;
  /** The notes of this run and of the todo's earlier ones, the oldest first. */
  notes?: AgentNote[];
  hasEnded: boolean;
  isDismissed: boolean;
  /** The agent's own id for the conversation. */
  session: string | null;
  /** The conversation's folder, for an agent whose side threads fire the same hooks from another. */
  sessionFolder: string | null;
  /** Its turn has ended, and work in the background will wake it. */
  isInBackground: boolean;
  changes: ChangeSize | null;
}

/** What Tend hears about a run: from the agent, from its hooks, or from its wrapper. */
export type AgentEvent = { session?: string; folder?: string } & (
  | { type: 'report'; state: ReportedState; text?: string }
  | { type: 'session' | 'prompt' | 'background' | 'interrupt' | 'woke' | 'vanished' }
  | { type: 'spawned'; child: ProcessMark }
  | { type: 'tool'; by?: string }
  | { type: 'question' | 'permission'; by?: string; text?: string }
  | { type: 'turn-end' | 'error'; text?: string }
  | { type: 'exit'; code: number; signal?: string; text?: string }
);

/** A run as views and other programs see it. */
export interface AgentView extends Pick<
  AgentRun,
  'state' | 'since' | 'what' | 'text' | 'startedAt' | 'changes'
> {
  /** Tells this move from the run's others. It is null once the user has marked it as seen. */
  moveId: string | null;
  /** Where its process is, or null if none is known to run. */
  runsIn: string | null;
  /** Whether going to an agent that has ended resumes its conversation, or starts a new one. */
  goesOn: 'resume' | 'restart' | null;
  hasCheckout: boolean;
}
