// The arguments that give Claude Code and Codex their hooks and Tend's MCP server for one run.
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { AppError } from '../../../../src-shared/errors';
import type { AgentLaunch } from '../../../../src-shared/records/agent-run';
import { programName } from '../../../../src-shared/rules/agent-launcher';
import type { Core } from '../../../kernel/core/core';
import { agentsFolder } from '../../../platform/agent-mailbox';
import { writeAtomically } from '../../../platform/atomic-write';
import { commandLineProgram, scriptFor, shellWord } from '../../../platform/command-line-program';

const IS_WINDOWS = process.platform === 'win32';
const HOOK_SECONDS = 3;
const REPORT_TOOL = 'report_progress';

export const binFolder = (home: string): string => join(agentsFolder(home), 'bin');
const tendProgram = ({ env }: Core) => commandLineProgram(join(__dirname, 'cli.cjs'), env);

/** Writes a `tend` command for terminals, hooks and agents, whether or not the user has installed one. */
export async function writeTendCommand(core: Core): Promise<string> {
  const file = join(binFolder(core.home), IS_WINDOWS ? 'tend.cmd' : 'tend');
  await mkdir(binFolder(core.home), { recursive: true, mode: 0o700 });
  await writeAtomically(file, scriptFor(tendProgram(core)), { mode: 0o700 });
  return file;
}

interface Wiring {
  home: string;
  run: string;
  launch: AgentLaunch;
  /** It is the same for every run, because Codex asks the user to trust each new command. */
  hook: string;
  server: { command: string; args: string[]; env: Record<string, string | undefined> };
}

interface Adapter {
  argumentsFor: (wiring: Wiring) => string[] | Promise<string[]>;
  resume: (session: string) => string[];
  /** The user's own arguments that would load a pull request's settings after all. */
  loadsProject: RegExp;
}

const claude: Adapter = {
  async argumentsFor({ home, launch, hook, server }) {
    const on = (matcher?: string) => [
      { matcher, hooks: [{ type: 'command', command: hook, timeout: HOOK_SECONDS }] },
    ];
    const events = [
      'SessionStart',
      'UserPromptSubmit',
      'PermissionRequest',
      'PostToolUse',
      'PostToolUseFailure',
      'Stop',
      'StopFailure',
    ];
    const hooks = {
      ...Object.fromEntries(events.map((event) => [event, on()])),
      PreToolUse: on('AskUserQuestion|ExitPlanMode'),
      Notification: on('idle_prompt|elicitation_dialog'),
    };
    // These are files because a .cmd file cannot be given JSON. The run's id comes from the environment.
    const [settings, servers] = [
      join(agentsFolder(home), 'claude.json'),
      join(agentsFolder(home), 'claude-mcp.json'),
    ];
    const permissions = { allow: [`mcp__tend__${REPORT_TOOL}`] };
    const tend = { ...server, env: { ...server.env, TEND_AGENT_RUN: '${TEND_AGENT_RUN}' } };
    await writeAtomically(settings, JSON.stringify({ hooks, permissions }), { mode: 0o600 });
    await writeAtomically(servers, JSON.stringify({ mcpServers: { tend } }), { mode: 0o600 });
    return [
      ...(launch.isForeign ? ['--setting-sources', 'user', '--strict-mcp-config'] : []),
      ...['--settings', settings, '--mcp-config', servers],
    ];
  },
  resume: (session) => ['--resume', session],
  loadsProject: /^--(?:setting-sources|settings|mcp-config|plugin-dir|add-dir)\b/,
};

/** A .cmd file cannot be given a double quote, so Windows gets TOML's other kind of string. */
const toml = (text: string) => (IS_WINDOWS && !text.includes("'") ? `'${text}'` : JSON.stringify(text));

const codex: Adapter = {
  argumentsFor({ run, launch, hook, server }) {
    const events = [
      'SessionStart',
      'UserPromptSubmit',
      'PermissionRequest',
      'PostToolUse',
      'Stop',
      'Interrupt',
    ];
    const handler = `{type=${toml('command')},command=${toml(`${hook} --one-folder`)},timeout=${HOOK_SECONDS}}`;
    const variables = Object.entries({ ...server.env, TEND_AGENT_RUN: run }).flatMap(([name, value]) =>
      value ? `${name}=${toml(value)}` : [],
    );
    return [
      ...events.map((event) => `hooks.${event}=[{hooks=[${handler}]}]`),
      `mcp_servers.tend.command=${toml(server.command)}`,
      `mcp_servers.tend.args=[${server.args.map(toml).join()}]`,
      `mcp_servers.tend.env={${variables.join()}}`,
      `mcp_servers.tend.tools.${REPORT_TOOL}.approval_mode=${toml('approve')}`,
      // The user's own policy may keep the environment from the agent's commands.
      `shell_environment_policy.set.TEND_AGENT_RUN=${toml(run)}`,
      ...(launch.isForeign ? [`projects={${toml(launch.folder)}={trust_level=${toml('untrusted')}}}`] : []),
    ].flatMap((setting) => ['-c', setting]);
  },
  resume: (session) => ['resume', session],
  loadsProject: /^(?:-C|--cd\b|--worktree\b|--dangerously-bypass-hook-trust\b)/,
};

const ADAPTERS = new Map([
  ['claude', claude],
  ['codex', codex],
]);

export const adapterOf = ([program = '']: string[]) => ADAPTERS.get(programName(program));

/** A pull request's hooks and servers are its author's code, which would run as the user. */
export function checkForeign(command: string[]): void {
  const adapter = adapterOf(command);
  const cause = adapter ? command.find((word) => adapter.loadsProject.test(word)) : command[0];
  if (cause === undefined) return;
  throw new AppError(
    'conflict',
    `This is someone else’s pull request, and Tend cannot keep ${adapter ? `an agent with ${cause}` : cause} from loading the hooks and settings in it. ${adapter ? 'Leave that option out.' : 'Use Claude Code or Codex for it.'}`,
  );
}

/** The command of a run, with whatever its agent needs to be heard. */
export async function wiredCommand(core: Core, run: string, launch: AgentLaunch): Promise<string[]> {
  const { command } = launch;
  const tend = await writeTendCommand(core);
  const { command: program, args } = tendProgram(core);
  const { TEND_HOME, TEND_NOW, XDG_DATA_HOME } = core.env;
  const env = { ELECTRON_RUN_AS_NODE: '1', TEND_HOME: TEND_HOME && core.home, TEND_NOW, XDG_DATA_HOME };
  const added = await adapterOf(command)?.argumentsFor({
    home: core.home,
    run,
    launch,
    hook: `${IS_WINDOWS ? 'tend.cmd' : shellWord(tend)} agent hook`,
    server: { command: program, args: [...args, 'mcp'], env },
  });
  return command.toSpliced(
    command.includes('--') ? command.indexOf('--') : command.length,
    0,
    ...(added ?? []),
  );
}
