import { ListPlus, StickyNote, WrapText, X } from 'lucide-react';
import { LIMITS } from '../../../src-shared/limits';
import { stepsIn } from '../../../src-shared/records/list-names';
import { oneLine, plural } from '../../../src-shared/text';
import type { Question } from './question';

interface Answers {
  add: (texts: string[], notes?: string) => unknown;
  retype: (text: string) => unknown;
}

/** What to make of a box that holds several lines, or a ticked one. It is null for a single open line. */
export function pasteQuestion(text: string, { add, retype }: Answers): Question | null {
  const steps = stepsIn(text);
  const texts = steps.filter(({ done }) => !done).map(({ title }) => title);
  const ticked = steps.length - texts.length;
  if (steps.length < 2 && ticked === 0) return null;
  if (texts.length === 0)
    return {
      words: ticked === 1 ? 'This line is ticked already.' : 'These lines are ticked already.',
      options: [
        { label: 'Add nothing', icon: X, run: () => retype('') },
        {
          label: 'Remove the ticks',
          icon: ListPlus,
          run: () => retype(steps.map(({ title }) => title).join('\n')),
        },
      ],
    };
  const lines = text.split('\n');
  const first = lines.findIndex((line) => stepsIn(line)[0]?.done === false);
  const notes = lines
    .filter((line, at) => at > first || stepsIn(line)[0]?.done)
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd();
  const leftOut = ticked > 0 ? `, leaving out ${plural(ticked, 'ticked line')}` : '';
  const many = {
    label: `Add ${plural(texts.length, 'item')}${leftOut}`,
    icon: ListPlus,
    run: () => add(texts),
  };
  return {
    words: `What are these ${plural(steps.length, 'line')}?`,
    options: [
      ...(texts.length <= LIMITS.pastedLines ? [many] : []),
      {
        label: 'Add one item, with the other lines as notes',
        icon: StickyNote,
        run: () => add(texts.slice(0, 1), notes),
      },
      { label: 'Join them into one line', icon: WrapText, run: () => retype(oneLine(text)) },
    ],
  };
}
