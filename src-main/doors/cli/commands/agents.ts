import { Argument } from 'commander';
import type { AgentStart } from '../../../../src-shared/contract/agents';
import { AppError } from '../../../../src-shared/errors';
import { REPORTED_STATES, type ReportedState } from '../../../../src-shared/records/agent-run';
import { oneLine, shorten } from '../../../../src-shared/text';
import { dataFolder } from '../../../platform/environment';
import type { CommandGroup } from '../support/command-group';
import { Connection } from '../support/connection';
import { columns } from '../support/output';
import { ageText, itemLines, recordOf } from '../support/records';

export const agentCommands: CommandGroup = (program, { connection, output, caller }) => {
  /** The store is closed first, because the agent may run for hours. */
  async function wrap(asked: Connection, asking: Promise<AgentStart>, env: NodeJS.ProcessEnv) {
    const start = await asking.finally(() => asked.close());
    output.exitCode = await (await import('../support/agent-wrapper')).wrapAgent(start, env);
  }

  program
    .command('agents')
    .description('the agents of your open todos, and what each last said')
    .action(async () => {
      const agents = await connection.call('agents.list', {});
      const { instant: now } = await connection.call('clock.now', {});
      output.print(
        agents.map(({ id, state, since, text }) => ({ id, state, since, text })),
        () =>
          columns(
            agents.map(({ id, since, title, what, text }) => [
              id,
              ageText(since, now),
              `${title} · ${what}${text ? `: “${shorten(oneLine(text), 200)}”` : ''}`,
            ]),
          ),
        'No todo has an agent.',
      );
    });

  const group = program.command('agent').description('give todos to a coding agent, and hear back');

  group
    .command('give <id...>')
    .description('make a worktree for each todo, and start your agent in it')
    .option('--repo <dir>', 'the clone to work in, which is remembered')
    .option('-y, --yes', 'confirm')
    .action(async (ids: string[], { repo, yes }: { repo?: string; yes?: boolean }) => {
      const clones = Object.fromEntries(
        repo ? ids.map((id) => [id.toUpperCase(), caller.resolve(repo)]) : [],
      );
      const { todos, needs } = await connection.call('agents.preview', { ids, clones });
      if (needs)
        throw new AppError(
          'needs-answer',
          `Name ${needs.repository ? `your clone of ${needs.repository}` : `the clone for ${needs.ids.join(', ')}`} with --repo DIR, and add --yes.`,
        );
      const plan = todos.map(({ id, steps }) => [`For ${id}, Tend would do this:`, ...steps].join('\n  '));
      if (!yes) throw new AppError('needs-answer', `${plan.join('\n')}\nAdd --yes to confirm.`);
      const given = await connection.call('agents.give', {
        ids,
        clones,
        agreed: todos.map(({ steps }) => steps),
      });
      output.print(given, () =>
        given.flatMap(({ id, problem, worktree, warnings = [] }) => [
          problem ? `${id}: ${problem}` : `${id} is with an agent, in ${worktree}`,
          ...warnings,
        ]),
      );
      if (given.some(({ problem }) => problem)) throw new AppError('failed', 'Not every agent started.');
    });

  group
    .command('run')
    .description('run a command here as a todo’s agent, as in: tend agent run 7 -- claude')
    .argument('<id>')
    .argument('<command...>')
    .action((id: string, command: string[]) => {
      const { env, pid } = caller.ownProcess();
      return wrap(
        connection,
        connection.call('agents.begin', { id, command, folder: caller.resolve('.'), pid }),
        env,
      );
    });

  group
    .command('report')
    .description('say, as a todo’s agent, how the work stands')
    .argument('<id>')
    .addArgument(new Argument('<state>').choices(REPORTED_STATES))
    .argument('[text...]', 'your question or summary')
    // A summary may well begin with a dash.
    .allowUnknownOption()
    .action(async (id: string, state: ReportedState, words: string[]) => {
      const todo = await connection.call('agents.report', {
        id,
        state,
        text: words.join(' '),
        run: connection.agentRun,
      });
      output.print(recordOf(todo), () => itemLines([todo]));
    });

  group
    .command('go <id>')
    .description('resume the agent’s conversation, or say where it is running')
    .option('--note <text>', 'send the work back with this note')
    .action(async (id: string, { note }: { note?: string }) => {
      const found = await connection.call('agents.goTo', { id, note });
      output.print(found, () => [
        found.started ? 'The agent has started again.' : `It is running in ${found.runsIn}.`,
      ]);
    });

  group
    .command('changes <id>')
    .description('show what the agent has changed')
    .action(async (id: string) => {
      const changes = await connection.call('agents.changes', { id });
      const rest = changes.isCut ? [`There is more, in ${changes.folder}`] : [];
      output.print(changes, () => [changes.diff, ...rest], 'It has changed nothing.');
    });

  group
    .command('dismiss <id>')
    .description('forget a todo’s run, without stopping the agent')
    .action(async (id: string) =>
      output.print(await connection.call('agents.dismiss', { id }), () => ['Dismissed the run.']),
    );

  group.command('attach <run> <home>', { hidden: true }).action((run: string, home: string) => {
    const { env, pid } = caller.ownProcess();
    // A terminal that was open already has none of Tend's environment.
    const own = dataFolder(env) === home ? env : { ...env, TEND_HOME: home };
    const toHome = new Connection(own);
    return wrap(toHome, toHome.call('agents.attach', { run, pid }), own);
  });

  group
    .command('hook', { hidden: true })
    .option('--one-folder')
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async ({ oneFolder = false }: { oneFolder?: boolean }) => {
      const own = caller.ownProcess();
      await (await import('../support/agent-hook')).runHook(own.env, oneFolder).catch(() => {});
      // Its input may never end, and a busy app may never answer.
      own.exit(0);
    });
};
