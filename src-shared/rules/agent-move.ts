// An agent's part in the "Whose move" rule: at work it is the other side, and in any other state it calls on the user.
import type { AgentState, AgentView } from '../records/agent-run';
import { MOVE_VERBS, type Move, type MoveKind } from '../records/move';
import { oneLine, shorten } from '../text';
import { changeWords } from './agent-run';

export interface WithAgent {
  /** It is there only while the item has a run. */
  agent?: AgentView;
}

const LONGEST_QUOTE = 200;

const KINDS: Record<AgentState, MoveKind> = {
  working: 'await-agent',
  asking: 'agent-asking',
  done: 'agent-done',
  failed: 'agent-stuck',
  stopped: 'agent-stuck',
  silent: 'agent-stuck',
};

export const AGENT_STEPS: Partial<Record<MoveKind, string>> = {
  'await-agent': 'Wait for the agent',
  'agent-asking': 'Answer the agent',
  'agent-done': 'Check the agent’s work',
  'agent-stuck': 'See what became of the agent',
};

/** A question comes last in what an agent says, so a long message is quoted from its last sentence. */
function quoteOf({ state, text }: AgentView): string | null {
  if (!text) return null;
  const line = oneLine(text);
  const question = state === 'asking' && line.length > LONGEST_QUOTE && line.endsWith('?');
  return shorten((question && line.split(/(?<=[.!:]) /).at(-1)) || line, LONGEST_QUOTE);
}

export function agentMove({ agent }: WithAgent): Move | null {
  if (!agent?.moveId) return null;
  const kind = KINDS[agent.state];
  return {
    id: `${kind} ${agent.moveId}`,
    kind,
    verb: MOVE_VERBS[kind],
    what: agent.changes ? `${agent.what} · ${changeWords(agent.changes)}` : agent.what,
    who: [],
    since: agent.since,
    quote: quoteOf(agent),
    url: null,
    quoteUrl: null,
  };
}

/** An agent at work has taken over what the pull request needs. What a person has said since is still the user's. */
export const isWithAgent = (move: Move, { agent }: WithAgent): boolean =>
  agent?.state === 'working' && !(move.who.length > 0 && move.since > agent.startedAt);
