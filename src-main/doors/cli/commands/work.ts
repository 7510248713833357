import { Argument } from 'commander';
import type { WorktreeStatus } from '../../../../src-shared/contract/working';
import { AppError } from '../../../../src-shared/errors';
import { STAGE_NAMES, STAGES, type Stage } from '../../../../src-shared/records/stages';
import type { CommandGroup } from '../support/command-group';
import { itemLines, recordOf } from '../support/records';

interface Confirmed {
  yes?: boolean;
}

const askForYes = (what: string) => new AppError('needs-answer', `${what}\nAdd --yes to confirm.`);

export const workCommands: CommandGroup = (program, { connection, output, caller }) => {
  async function needWorktree(id: string): Promise<WorktreeStatus> {
    const status = await connection.call('work.worktree', { id });
    if (!status) throw new AppError('conflict', `${id} has no worktree. Start with: tend work ${id}`);
    return status;
  }

  program
    .command('work <id>')
    .description('make a worktree for a todo, and start your editor, terminal or agent in it')
    .option('--repo <dir>', 'your clone of its repository, which is remembered')
    .option('--branch <name>', 'the branch to work on, for a todo with no pull request')
    .option('-y, --yes', 'confirm')
    .action(async (given: string, options: Confirmed & { repo?: string; branch?: string }) => {
      const wishes = { clone: options.repo && caller.resolve(options.repo), branch: options.branch };
      const preview = await connection.call('work.preview', { id: given, ...wishes });
      const { id, steps, needsCloneOf } = preview;
      if (needsCloneOf)
        throw new AppError(
          'needs-answer',
          `Name your clone of ${needsCloneOf} with --repo DIR, and add --yes.`,
        );
      const others = preview.branches.filter((each) => each !== preview.branch);
      const choice =
        others.length > 0 ? `\nWith --branch, you can choose ${others.join(' or ')} instead.` : '';
      if (!options.yes) throw askForYes(['Tend would do this:', ...steps].join('\n  ') + choice);
      const started = await connection.call('work.start', { id, ...wishes, agreed: steps });
      const { worktree, branch, brief, launched, problem, warnings } = started;
      output.print(started, () => [
        `${id} is ${started.withAgent ? 'for an agent' : 'Now'}.${launched ? ' Your launcher has started.' : ''}`,
        ...(worktree ? [`Worktree: ${worktree}`, `Branch:   ${branch}`] : []),
        `Brief:    ${brief}`,
        ...warnings,
      ]);
      if (problem) throw new AppError('failed', `The launcher did not start. ${problem}`);
    });

  program
    .command('stage')
    .description('move an issue to a stage')
    .argument('<id>')
    .addArgument(new Argument('<stage>').choices(STAGES))
    .action(async (id: string, stage: Stage) => {
      const todo = await connection.call('work.setStage', { id, stage });
      output.print(recordOf(todo), () => [`${todo.id} is at ${STAGE_NAMES[stage]}.`]);
    });

  program
    .command('now')
    .description('show the todo that you are working on')
    .option('--left-off <text>', 'note where you left off')
    .option('--stop', 'stop working on it')
    .action(async ({ leftOff, stop }: { leftOff?: string; stop?: boolean }) => {
      const found = await connection.call('work.now', {});
      const nothing = 'You are not working on anything. Start with: tend work ID';
      if (!found && leftOff !== undefined) throw new AppError('conflict', nothing);
      if (!found) return output.print(null, () => [nothing]);
      const todo =
        leftOff === undefined ? found : await connection.call('items.update', { id: found.id, leftOff });
      if (stop) await connection.call('work.stop', {});
      output.print(recordOf(todo), () => [
        ...(stop ? [`Stopped working on ${todo.id}.`] : itemLines([todo])),
        ...(todo.leftOff ? [`Left off: ${todo.leftOff}`] : []),
      ]);
    });

  program
    .command('draft-pr <id>')
    .description('open a draft pull request from a todo’s branch')
    .option('--push', 'commit and push the work that is not pushed yet')
    .option('-y, --yes', 'confirm')
    .action(async (id: string, { yes, push }: Confirmed & { push?: boolean }) => {
      const { draft: pushed, unpushed, branch } = await needWorktree(id);
      const { draft, steps } = (push && unpushed) || { draft: pushed, steps: [] };
      if (!draft)
        throw new AppError(
          'conflict',
          unpushed
            ? `${branch} is not pushed. Push it, or add --push.`
            : `This needs an open todo with no pull request yet, a repository on GitHub, and work on ${branch}.`,
        );
      const { title, repository, head, base, body } = draft;
      const opening = `Open the draft “${title}” in ${repository}, from ${head} into ${base}`;
      if (!yes) throw askForYes([...steps, `${opening}${body && `, saying “${body}”`}.`].join('\n'));
      const opened = await connection.call('work.openDraft', { id, title, body, agreed: steps });
      output.print(opened, () => [`Opened ${opened.url}`]);
    });

  program
    .command('remove-worktree <id>')
    .description('remove a done todo’s worktree, if it is clean and pushed')
    .option('-y, --yes', 'confirm')
    .action(async (id: string, { yes }: Confirmed) => {
      const { path, branch, keptBecause } = await needWorktree(id);
      if (!yes && !keptBecause)
        throw askForYes(
          `Remove ${path}, with its installed packages and build output. The branch ${branch} stays.`,
        );
      output.print(await connection.call('work.removeWorktree', { id }), () => [`Removed ${path}`]);
    });
};
