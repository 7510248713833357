import { ListPlus, StickyNote, WrapText } from 'lucide-react';
import { LIMITS } from '../../../src-shared/limits';
import { itemsIn } from '../../../src-shared/records/list-names';
import { oneLine, plural } from '../../../src-shared/text';
import type { Question } from './question';

interface Answers {
  add: (texts: string[], notes?: string) => unknown;
  retype: (text: string) => unknown;
}

/** What to make of a box that holds several lines. It is null for a single line. */
export function pasteQuestion(text: string, { add, retype }: Answers): Question | null {
  const texts = itemsIn(text);
  if (texts.length < 2) return null;
  const lines = text.split('\n');
  const notes = lines
    .slice(lines.findIndex((line) => itemsIn(line).length > 0) + 1)
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd();
  const many = { label: `Add ${plural(texts.length, 'item')}`, icon: ListPlus, run: () => add(texts) };
  return {
    words: `What are these ${plural(texts.length, 'line')}?`,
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
