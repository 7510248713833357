import type { Launcher } from './launchers';

/** In a launcher, this word stands before an agent that Tend does not know by its name. */
const AGENT_MARK = '{agent}';

const AGENT_NAMES = ['claude', 'codex', 'gemini', 'opencode', 'cursor-agent', 'copilot', 'aider'];

export const programName = (word: string): string =>
  word
    .replace(/^.*[/\\]/, '')
    .replace(/\.(?:exe|cmd|bat)$/i, '')
    .toLowerCase();

/** Parts a launcher into its terminal and the agent that runs there. It is null if it names no agent. */
export function splitAtAgent(launcher: Launcher): { terminal: Launcher; command: Launcher } | null {
  const mark = launcher.indexOf(AGENT_MARK);
  if (mark >= 0) return { terminal: launcher.slice(0, mark), command: launcher.slice(mark + 1) };
  // The value of an option, as in `--title claude`, is no program.
  const at = launcher.findIndex(
    (word, place) =>
      AGENT_NAMES.includes(programName(word)) && !/^-(?:-\w[\w-]*|[^-ex])$/.test(launcher[place - 1] ?? ''),
  );
  return at < 0 ? null : { terminal: launcher.slice(0, at), command: launcher.slice(at) };
}
