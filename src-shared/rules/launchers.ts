import { AppError } from '../errors';

export const STEP_KINDS = ['default', 'plan', 'code', 'review', 'agent'] as const;

/** Each kind of step can have its own launcher. `default` serves those that have none. */
export type StepKind = (typeof STEP_KINDS)[number];

/** A program and its arguments, in which `{worktree}` and `{brief}` stand for those two paths. */
export type Launcher = string[];

export type Launchers = Partial<Record<StepKind, Launcher>>;

const PROMPT = 'Read {brief} and do the step that it describes.';

/** `run` comes between a terminal's own arguments and the program that it should run. */
const TERMINALS = [
  { id: 'wezterm', name: 'WezTerm', open: ['wezterm', 'start', '--cwd', '{worktree}'], run: ['--'] },
  { id: 'kitty', name: 'kitty', open: ['kitty', '--directory', '{worktree}'], run: [] },
  {
    id: 'gnome-terminal',
    name: 'GNOME Terminal',
    open: ['gnome-terminal', '--working-directory={worktree}'],
    run: ['--'],
  },
];

/** A system's own terminal takes a script, and `launch` writes it from the words that follow its placeholder. */
const SYSTEM_TERMINALS = [
  { id: 'terminal', name: 'Terminal (macOS)', open: ['open', '-a', 'Terminal'], run: ['{sh-script}'] },
  {
    id: 'windows-terminal',
    name: 'Windows Terminal',
    open: ['wt', 'new-tab'],
    run: ['powershell.exe', '-NoProfile', '-EncodedCommand', '{encoded-command}'],
  },
];

/** These are interactive, so each preset starts one in a terminal. */
const AGENTS = [
  { id: 'claude', name: 'Claude Code' },
  { id: 'codex', name: 'Codex' },
];

export const PRESETS: { id: string; name: string; launcher: Launcher }[] = [
  { id: 'vscode', name: 'VS Code', launcher: ['code', '{worktree}', '{brief}'] },
  { id: 'cursor', name: 'Cursor', launcher: ['cursor', '{worktree}', '{brief}'] },
  { id: 'zed', name: 'Zed', launcher: ['zed', '{worktree}', '{brief}'] },
  { id: 'idea', name: 'IntelliJ IDEA', launcher: ['idea', '{worktree}'] },
  { id: 'terminal', name: 'Terminal (macOS)', launcher: ['open', '-a', 'Terminal', '{worktree}'] },
  { id: 'windows-terminal', name: 'Windows Terminal', launcher: ['wt', '-d', '.'] },
  ...TERMINALS.map(({ id, name, open }) => ({ id, name, launcher: open })),
  ...AGENTS.flatMap((agent) =>
    [...SYSTEM_TERMINALS, ...TERMINALS].map(({ id, name, open, run }) => ({
      id: `${agent.id}-${id}`,
      name: `${agent.name} in ${name}`,
      launcher: [...open, ...run, agent.id, PROMPT],
    })),
  ),
];

const WORD = /(?:[^\s"']|"[^"]*"|'[^']*')+/g;

/** Splits a typed command at its spaces. Quotes group words, and no other character is special. */
export function parseLauncher(line: string): Launcher {
  if (line.replace(WORD, '').trim()) throw new AppError('bad-input', 'A quote in the command is not closed.');
  return (line.match(WORD) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

/** The line that `parseLauncher` reads back as this launcher. */
export const formatLauncher = (launcher: Launcher): string =>
  launcher.map((word) => (/^[^\s"']+$/.test(word) ? word : `"${word.replaceAll('"', `"'"'"`)}"`)).join(' ');
