import { closeQuestionsAbout } from '../support/closes';
import type { CommandGroup } from '../support/command-group';
import { textFrom } from '../support/dash';
import { itemLines, recordOf } from '../support/records';

export const noteAndStepCommands: CommandGroup = (program, { connection, output, caller }) => {
  program
    .command('note <id> <text...>')
    .description('add a paragraph to the end of an item’s notes')
    .action(async (id: string, words: string[]) => {
      const item = await connection.call('items.appendNote', { id, text: await textFrom(caller, words) });
      output.print(recordOf(item), () => [`Added a note to ${itemLines([item]).join()}`]);
    });

  for (const [name, done] of [
    ['tick', true],
    ['untick', false],
  ] as const) {
    program
      .command(`${name} <id> <step...>`)
      .description(`${name} a step of the checklist, by its number or its words`)
      .action(async (id: string, words: string[]) => {
        const item = await connection.call('items.tickStep', { id, step: words.join(' '), done });
        const asked = await closeQuestionsAbout(connection, [item]);
        output.print({ ...recordOf(item), ...asked.field }, () => [
          ...itemLines([item]),
          ...item.checklist.map((step, at) => `${at + 1}. [${step.done ? 'x' : ' '}] ${step.title}`),
          ...asked.lines,
        ]);
      });
  }
};
