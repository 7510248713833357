// What Claude Code and Codex run at each event. It must never print, fail or keep the agent waiting.
import { json } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import type { AgentEvent } from '../../../../src-shared/records/agent-run';
import { systemClock } from '../../../kernel/core/clock';
import { postLetter } from '../../../platform/agent-mailbox';
import { dataFolder } from '../../../platform/environment';
import { askApp } from '../../socket/client';

const INPUT_WAIT_MS = 1000;
const APP_WAIT_MS = 100;

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value ? (value as Fields) : {});
const textOf = (value: unknown) => (typeof value === 'string' && value !== '' ? value : undefined);

function request({ tool_name: tool, tool_input: given }: Fields, by: string | undefined): AgentEvent {
  const input = fieldsOf(given);
  if (tool === 'ExitPlanMode') return { type: 'question', by, text: 'May I go ahead with my plan?' };
  if (Array.isArray(input.questions))
    return {
      type: 'question',
      by,
      text: input.questions.flatMap((each) => textOf(fieldsOf(each).question) ?? []).join('\n'),
    };
  const subject = textOf(input.command) ?? textOf(input.file_path) ?? textOf(input.url);
  return { type: 'permission', by, text: [textOf(tool), subject].filter(Boolean).join(': ') };
}

function eventOf(input: Fields): AgentEvent | null {
  const by = textOf(input.agent_id);
  switch (input.hook_event_name) {
    case 'SessionStart':
      return { type: 'session' };
    case 'UserPromptSubmit':
      return { type: 'prompt' };
    case 'PostToolUse':
    case 'PostToolUseFailure':
      return input.is_interrupt === true ? { type: 'interrupt' } : { type: 'tool', by };
    case 'PreToolUse':
    case 'PermissionRequest':
      return request(input, by);
    case 'Notification':
      // No hook tells of an interrupt in Claude Code, but it says when it has stood idle for a minute.
      if (input.notification_type === 'idle_prompt') return { type: 'interrupt' };
      return { type: 'question', by, text: textOf(input.message) };
    case 'Interrupt':
      return { type: 'interrupt' };
    case 'Stop':
      // Work in the background will wake the agent again.
      if (Array.isArray(input.background_tasks) && input.background_tasks.length > 0)
        return { type: 'background' };
      return { type: 'turn-end', text: textOf(input.last_assistant_message) };
    case 'StopFailure':
      return { type: 'error', text: textOf(input.error_details) ?? textOf(input.error) };
    default:
      return null;
  }
}

/** Leaves an event for Tend, and tells the app if it runs. Otherwise the next command takes it in. */
export async function tell(env: NodeJS.ProcessEnv, run: string, event: AgentEvent): Promise<void> {
  const home = dataFolder(env);
  postLetter(home, { run, at: systemClock(env)().instant, event });
  const asking = askApp(home, '/agent/agents.check', {}).catch(() => null);
  await Promise.race([asking, pause(APP_WAIT_MS, null, { ref: false })]);
}

/** With `hasOneFolder`, an event from another folder than the conversation's is of a side thread. */
export async function runHook(env: NodeJS.ProcessEnv, hasOneFolder: boolean): Promise<void> {
  const input = fieldsOf(await Promise.race([json(process.stdin), pause(INPUT_WAIT_MS)]));
  const event = eventOf(input);
  if (!event || !env.TEND_AGENT_RUN) return;
  // The id becomes an argument of the command that resumes the conversation.
  const session = /^\w[\w-]{0,99}$/.exec(textOf(input.session_id) ?? '')?.[0];
  await tell(env, env.TEND_AGENT_RUN, {
    ...event,
    ...(!input.agent_id && { session }),
    ...(hasOneFolder && { folder: textOf(input.cwd) }),
  });
}
