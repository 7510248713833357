// Runs an agent in the foreground, on this terminal, and records how it ends.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { delimiter } from 'node:path';
import { isatty } from 'node:tty';
import type { AgentStart } from '../../../../src-shared/contract/agents';
import { messageOf } from '../../../../src-shared/errors';
import type { AgentEvent } from '../../../../src-shared/records/agent-run';
import { startOfProcess } from '../../../platform/process-start';
import { programEnvironment } from '../../../platform/program-environment';
import { windowsInvocation } from '../../../platform/win32/program';
import { tell } from './agent-hook';

const TICK_MS = 5000;
/** A tick that comes this late was held up by sleep. */
const SLEPT_MS = 60_000;
/** What a shell gives for a program that it cannot start. */
const CANNOT_START = 127;

type Exit = AgentEvent & { type: 'exit' };

function environmentFor({ run, bin, folder, brief }: AgentStart, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const own = programEnvironment(env);
  const path = Object.keys(own).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
  return {
    ...own,
    [path]: `${bin}${delimiter}${own[path]}`,
    TEND_AGENT_RUN: run,
    TEND_WORKTREE: folder,
    TEND_BRIEF: brief,
  };
}

async function runToEnd(
  start: AgentStart,
  given: NodeJS.ProcessEnv,
  record: (event: AgentEvent) => unknown,
): Promise<Exit> {
  const [program = '', ...words] = start.command;
  const env = environmentFor(start, given);
  const { command, args, ...options } =
    process.platform === 'win32'
      ? windowsInvocation(program, words, env)
      : { command: program, args: words, env };
  const hasTerminal = isatty(0);
  let received: NodeJS.Signals | undefined;
  for (const signal of ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => {
      const isKey = signal === 'SIGINT' || signal === 'SIGQUIT';
      // A terminal sends its keys to the agent as well, which may go on working after one.
      if (isKey && hasTerminal) return;
      received = signal;
      // The system may not wait for the agent once its terminal has gone.
      if (signal === 'SIGHUP') record({ type: 'exit', code: 128 + constants.signals.SIGHUP, signal });
      child.kill(signal);
    });
  // It starts only now, so that no signal can end the wrapper and leave the agent behind.
  const child = spawn(command, args, { ...options, cwd: start.folder, stdio: 'inherit' });
  const { pid } = child;
  if (pid)
    void startOfProcess(pid).then((started) =>
      record({ type: 'spawned', child: { pid, started: started ?? '' } }),
    );
  const [code, killedBy] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
  // An agent that catches a signal often exits with 0, or with the code that a shell would give.
  const byCode = code === 128 + constants.signals.SIGINT ? 'SIGINT' : undefined;
  const signal = code === null ? killedBy : (received ?? byCode);
  return { type: 'exit', code: code ?? 128 + constants.signals[killedBy], signal };
}

/** Resolves to the agent's exit code. */
export async function wrapAgent(start: AgentStart, env: NodeJS.ProcessEnv): Promise<number> {
  const record = (event: AgentEvent) => tell(env, start.run, event).catch(() => {});
  let lastTick = Date.now();
  const timer = setInterval(() => {
    if (Date.now() - lastTick > SLEPT_MS) void record({ type: 'woke' });
    lastTick = Date.now();
  }, TICK_MS);
  const exit = await runToEnd(start, env, record).catch((error: NodeJS.ErrnoException): Exit => {
    const text =
      error.code === 'ENOENT'
        ? `${start.command[0]} is not installed, or not on the PATH.`
        : messageOf(error);
    process.stderr.write(`tend: ${text}\n`);
    return { type: 'exit', code: CANNOT_START, text };
  });
  clearInterval(timer);
  await record(exit);
  return exit.code;
}
