// How a run's state follows from what Tend hears. `whoseMove` turns that state into a move.
import type {
  AgentEvent,
  AgentLaunch,
  AgentRun,
  AgentState,
  AgentView,
  ChangeSize,
} from '../records/agent-run';
import { plural, shorten } from '../text';
import type { Instant } from '../time/day';

const LONGEST_AGENT_TEXT = 2000;
const SILENT_MINUTES = 30;
/** An agent that has not even begun by then is probably held at a question of its own, such as whom to trust. */
const STARTING_MINUTES = 3;

const WHAT: Record<AgentState, string> = {
  working: 'Agent is working',
  asking: 'Agent asks',
  done: 'Agent finished',
  failed: 'Agent failed',
  stopped: 'Agent was interrupted',
  silent: 'Agent not heard from',
};
const NEEDS_PERMISSION = 'Agent needs permission';

/** The agent's words, bounded, without the characters that a terminal obeys or that reorder text. */
function agentText(text = ''): string | null {
  const plain = text.replace(/[^\P{Cc}\n\t]|[\u202A-\u202E\u2066-\u2069]/gu, '').trim();
  return shorten(plain, LONGEST_AGENT_TEXT) || null;
}

export const newRun = (id: string, at: Instant, launch: AgentLaunch | null): AgentRun => ({
  id,
  state: 'working',
  since: at,
  what: WHAT.working,
  text: null,
  isReported: false,
  asker: null,
  said: 0,
  notified: 0,
  seen: 0,
  startedAt: at,
  quietSince: at,
  isStarting: launch !== null,
  launch,
  process: null,
  hasEnded: false,
  isDismissed: false,
  session: null,
  sessionFolder: null,
  isInBackground: false,
  changes: null,
});

type Saying = Partial<Pick<AgentRun, 'what' | 'text' | 'isReported' | 'asker'>>;

/** To say the same thing again is nothing new. */
function enter(run: AgentRun, at: Instant, state: AgentState, saying: Saying = {}): AgentRun {
  const next = { ...run, state, what: WHAT[state], text: null, isReported: false, asker: null, ...saying };
  if (state === run.state && (state === 'working' || (next.text === run.text && next.what === run.what)))
    return next;
  return { ...next, since: at, said: run.said + Number(state !== 'working'), changes: null };
}

function afterExit(run: AgentRun, event: AgentEvent, at: Instant): AgentRun {
  const question = run.state === 'asking' ? run.text : null;
  if (event.type === 'exit' && !event.signal) {
    if (run.state === 'failed') return run;
    if (event.code !== 0) {
      const what = `${WHAT.failed} with exit code ${event.code}`;
      return enter(run, at, 'failed', { what, text: agentText(event.text) ?? run.text });
    }
    if (run.state === 'working' || run.state === 'silent') return enter(run, at, 'done');
    // A question can still be answered by resuming, but a request for permission has gone with its process.
    return run.what === NEEDS_PERMISSION ? enter(run, at, 'stopped') : run;
  }
  // To close an agent that has nothing more to do is no news.
  if (run.state === 'done' || run.state === 'failed' || run.state === 'stopped') return run;
  const signal = event.type === 'exit' ? event.signal : undefined;
  const bySignal = { SIGINT: WHAT.stopped, SIGHUP: 'Agent’s terminal was closed' }[signal ?? ''];
  const what = bySignal ?? (signal ? `Agent was killed by ${signal}` : 'Agent died');
  return enter(run, at, 'stopped', { what, text: question });
}

/** A turn that ends on a question mark waits for an answer. */
const endsInQuestion = (text: string | null) => /[?？؟][\s*_`)"”]*$/.test(text?.slice(-20) ?? '');

function afterSign(run: AgentRun, event: AgentEvent, at: Instant): AgentRun {
  const text = 'text' in event ? agentText(event.text) : null;
  const isHeld = run.isReported && run.state !== 'working';
  switch (event.type) {
    case 'report':
      return enter(run, at, event.state, { text, isReported: true });
    case 'prompt':
      return enter(run, at, 'working');
    case 'tool':
      if (run.state === 'working' || isHeld) return run;
      return run.state === 'asking' && run.asker !== (event.by ?? null) ? run : enter(run, at, 'working');
    case 'question':
      // The agent has reported this question already, and now puts it in its own terminal.
      if (isHeld && run.state === 'asking') return { ...run, isReported: false };
      return enter(run, at, 'asking', { text, asker: event.by ?? null });
    case 'permission':
      return enter(run, at, 'asking', { what: NEEDS_PERMISSION, text, asker: event.by ?? null });
    case 'turn-end':
      if (isHeld) return { ...run, text: run.text ?? text, isReported: false };
      return enter(run, at, endsInQuestion(event.text ?? null) ? 'asking' : 'done', { text });
    case 'error':
      return enter(run, at, 'failed', { text });
    case 'interrupt':
      if (run.isInBackground) return run;
      return run.state === 'working' || run.state === 'silent' || run.what === NEEDS_PERMISSION
        ? enter(run, at, 'stopped')
        : run;
    default:
      return run.state === 'silent' ? enter(run, at, 'working') : run;
  }
}

export function hear(run: AgentRun, event: AgentEvent, at: Instant): AgentRun {
  // Whatever outlives the wrapper has nobody to record its end, so it cannot put the todo back in Waiting.
  if (run.hasEnded) return run;
  if (event.type === 'spawned') return { ...run, child: event.child };
  if (event.type === 'vanished' && run.child) return { ...run, process: run.child, child: undefined };
  if (event.type === 'exit' || event.type === 'vanished')
    return { ...afterExit(run, event, at), process: null, hasEnded: true };
  if (event.type === 'woke') return { ...run, quietSince: at };
  const sessionFolder = run.sessionFolder ?? event.folder ?? null;
  if (event.folder && event.folder !== sessionFolder) return run;
  return {
    ...afterSign(run, event, at),
    session: event.session ?? run.session,
    sessionFolder,
    isInBackground: event.type === 'background',
    quietSince: at,
    heardAt: at,
    isStarting: false,
  };
}

export function noticeSilence(run: AgentRun, now: Instant): AgentRun {
  const minutes = (Date.parse(now) - Date.parse(run.quietSince)) / 60_000;
  const isSilent = run.state === 'working' && minutes >= (run.isStarting ? STARTING_MINUTES : SILENT_MINUTES);
  if (!isSilent) return run;
  const saying = run.isStarting ? { what: `${WHAT.silent} since it was started` } : {};
  return enter(run, run.heardAt ?? run.startedAt, 'silent', saying);
}

/** An agent that is stopped while it waits for an answer keeps its question. */
export const openQuestion = ({ state, text }: Pick<AgentRun, 'state' | 'text'>): string | null =>
  state === 'asking' || state === 'stopped' ? text : null;

export const changeWords = ({ files, added, removed }: ChangeSize): string =>
  files === 0 ? 'no changes' : `${plural(files, 'file')}, +${added} −${removed}`;

export function viewRun(run: AgentRun): AgentView {
  const { state, since, what, text, startedAt, changes, launch, process } = run;
  const terminal = launch?.terminal[0] ?? 'the terminal where it was started';
  return {
    ...{ state, since, what, text, startedAt, changes },
    moveId: state === 'working' || run.seen < run.said ? `${run.id} ${run.said}` : null,
    runsIn: launch && process && `${terminal}, in ${launch.folder}, as process ${process.pid}`,
    goesOn: launch && (run.session ? 'resume' : 'restart'),
    hasCheckout: Boolean(launch?.base),
  };
}
