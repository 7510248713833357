import { QUIET_ANSWERS } from '../../../../src-shared/contract/week';
import { AppError } from '../../../../src-shared/errors';
import { reviewLines, reviewWith } from '../../../../src-shared/rules/views/week';
import type { CommandGroup } from '../support/command-group';
import { itemLines, recordOf, rowOf } from '../support/records';

const SAID = { someday: 'Moved to Someday', done: 'Completed', remove: 'Moved to Trash', keep: 'Kept' };

export const weekCommands: CommandGroup = (program, { connection, output }) => {
  program
    .command('week')
    .description('the steps of the weekly review, and the week ahead')
    .action(async () => {
      const review = await connection.call('week.review', {});
      output.print(reviewWith(review, rowOf), () => reviewLines(review, itemLines));
    });

  program
    .command('review <id> <answer>')
    .description('answer for a quiet todo with “someday”, “done”, “remove” or “keep”')
    .action(async (id: string, word: string) => {
      const answer = QUIET_ANSWERS.find((each) => each === word);
      if (!answer) throw new AppError('bad-input', `“${word}” is not one of ${QUIET_ANSWERS.join(', ')}.`);
      const todo = await connection.call('week.answerQuiet', { id, answer });
      output.print([recordOf(todo)], () => [`${SAID[answer]}: ${todo.id} ${todo.title}`]);
    });
};
