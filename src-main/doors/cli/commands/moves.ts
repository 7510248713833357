import { AppError } from '../../../../src-shared/errors';
import type { ItemView } from '../../../../src-shared/rules/views';
import { withAwaitedTitle } from '../../../../src-shared/rules/views/item';
import { waitRowOf } from '../../../../src-shared/rules/views/move-rows';
import { wholeNumber } from '../support/arguments';
import type { Cli, CommandGroup } from '../support/command-group';
import { columns, moreLine } from '../support/output';
import { ageText, itemLines, recordOf } from '../support/records';

interface NextOptions {
  run?: boolean;
  yes?: boolean;
  reviewer?: string[];
}

/** Has Tend do a todo's next step on GitHub, and returns the sentence that says what was done. */
async function runStep({ connection }: Cli, todo: ItemView, { yes, reviewer }: NextOptions): Promise<string> {
  const { id, next, moveDetail, observed } = todo;
  if (!next) throw new AppError('conflict', `${id} is done, so it has no next step.`);
  const { action } = next;
  if (!action) throw new AppError('conflict', `Tend cannot do the next step of ${id} for you: ${next.text}.`);
  if (reviewer && action.kind !== 'request-review')
    throw new AppError('bad-input', `The next step of ${id} takes no --reviewer: ${next.text}.`);

  const { planned, sentence } = await connection.call('github.plan', { id, ...action });
  const isAwaited = moveDetail?.kind === 'await-reply';
  const reviewers = planned.reviewers && (reviewer ?? (isAwaited ? moveDetail.who : planned.reviewers));
  if (reviewers?.length === 0)
    throw new AppError(
      'needs-answer',
      'GitHub suggests no reviewer. Name one with --reviewer LOGIN, and add --yes.',
    );
  const warning = planned.warning ? ` Warning: ${planned.warning}` : '';
  const what = reviewers ? `${sentence} Reviewers: ${reviewers.join(', ')}.` : sentence + warning;
  if (!yes) throw new AppError('needs-answer', `${what} Add --yes to confirm.`);

  // `--yes` was typed before this plan was made, so it covers only the commit that Tend had already shown.
  const headOid = observed?.pulls.find(({ url }) => url === action.url)?.headOid || planned.headOid;
  await connection.call('github.perform', { ...planned, headOid, reviewers });
  return what;
}

export const moveCommands: CommandGroup = (program, cli) => {
  const { connection, output } = cli;

  program
    .command('waiting')
    .description('what waits for someone else: who, and since when')
    .option('--limit <n>', 'at most this many', wholeNumber)
    .action(async ({ limit }: { limit?: number }) => {
      const { rows, total } = await connection.call('waiting.list', { limit });
      const { instant: now } = await connection.call('clock.now', {});
      const waits = rows.map(waitRowOf);
      const lines = columns(
        rows.map((item) => {
          const { id, who, since, label, why } = waitRowOf(item);
          const text = label.includes(why) ? label : `${label} · ${withAwaitedTitle(why, item)}`;
          return [id, who ?? '', ageText(since, now), text];
        }),
      );
      output.print(
        waits,
        () => [...lines, ...moreLine(total - rows.length)],
        'Nothing waits for anyone else.',
      );
    });

  program
    .command('next <id>')
    .description('the next step of a todo')
    .option('--run', 'have Tend do it on GitHub')
    .option('-y, --yes', 'confirm what --run would do')
    .option('--reviewer <login...>', 'whom to ask, when the step is to request a review')
    .action(async (given: string, options: NextOptions) => {
      if (!options.run && (options.yes || options.reviewer))
        throw new AppError('bad-input', '--yes and --reviewer go with --run.');
      const { item } = await connection.call('items.get', { id: given });
      if (item.trashedAt) throw new AppError('conflict', `${item.id} is in Trash. Restore it first.`);
      const { id, next, move, why } = item;
      const step = { id, text: next?.text ?? 'It is done', action: next?.action?.kind ?? null };
      if (options.run) {
        const did = await runStep(cli, item, options);
        return output.print({ ...step, did }, () => [`Done: ${did}`]);
      }
      output.print(step, () => [
        withAwaitedTitle(step.text, item),
        ...(why ? [`${move === 'mine' ? 'Your move' : 'Their move'}: ${withAwaitedTitle(why, item)}`] : []),
        ...(step.action && !next?.waiting ? [`Tend can do it: tend next ${id} --run`] : []),
      ]);
    });

  const mark = (name: string, description: string, command: `moves.mark${'Seen' | 'Chased'}`, said: string) =>
    program
      .command(`${name} <id...>`)
      .description(description)
      .action(async (ids: string[]) => {
        const todos = await connection.call(command, { ids });
        const records = todos.map(recordOf);
        output.print(ids.length === 1 ? records[0] : records, () =>
          itemLines(todos).map((line) => `${said} ${line}`),
        );
      });

  mark('seen', 'end your move until something new happens', 'moves.markSeen', 'Seen');
  mark(
    'chased',
    'say that you have sent a nudge, and wait five more working days',
    'moves.markChased',
    'Chased',
  );
};
