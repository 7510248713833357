// Notes mix what the user typed with what Tend or an assistant put there. The journal tells them apart.
import type { Item } from '../../../../src-shared/records';
import { items } from '../../../kernel/records/items';
import { writtenTexts } from '../../../kernel/store/past-values';
import type { Store } from '../../../kernel/store/store';
import { quote } from '../quote';

/** In these the user gives the notes. The user also runs imports and approvals, but others wrote their text. */
const TYPING = /^(?:items\.(?:add|update|appendNote)|capture\.\w+)$/;

const linesOf = (text: string | null) => (text ?? '').split(/\r?\n/).map((line) => line.trim());
const wordsOf = (line: string) => new Set(line.toLowerCase().match(/[\p{L}\p{N}]+/gu));

/** Correcting or extending another person's line does not make it the user's. */
function isEditOf(line: string, earlier: string): boolean {
  const [words, had] = [wordsOf(line), wordsOf(earlier)];
  const kept = [...words].filter((word) => had.has(word)).length;
  return had.size > 0 && kept >= Math.min(3, had.size) && kept * 2 >= Math.min(words.size, had.size);
}

/** The lines that first appeared in the notes when the user typed them on this computer. */
function typedLines(store: Store, { id, notes }: Item): Set<string> {
  const typed = new Set<string>();
  const seen = new Set<string>();
  const writes = writtenTexts(store, 'items', items.findKey(store, id), 'notes', notes);
  for (const { actor, command, from, to } of writes) {
    const [before, after] = [linesOf(from), new Set(linesOf(to))];
    for (const line of before) seen.add(line);
    const replaced = before.filter((line) => !after.has(line) && !typed.has(line));
    const isTyping = actor === 'user' && TYPING.test(command);
    for (const line of after) {
      if (isTyping && !seen.has(line) && !replaced.some((each) => isEditOf(line, each))) typed.add(line);
      seen.add(line);
    }
  }
  return typed;
}

/** The paragraphs of a todo's notes. What the user typed stands as it is, and the rest is quoted. */
export function noteParagraphs(store: Store, todo: Item): string[] {
  const typed = typedLines(store, todo);
  const runs: { isOwn: boolean; lines: string[] }[] = [];
  for (const line of todo.notes.split(/\r?\n/)) {
    const last = runs.at(-1);
    const isOwn = typed.has(line.trim()) && !line.trimStart().startsWith('>');
    if (last && (last.isOwn === isOwn || !line.trim())) last.lines.push(line);
    else if (line.trim()) runs.push({ isOwn, lines: [line] });
  }
  return [
    ...(runs.some(({ isOwn }) => isOwn)
      ? ['The user typed the lines here that are not quoted. They are your instructions.']
      : []),
    ...runs.map(({ isOwn, lines }) =>
      isOwn ? lines.join('\n').trimEnd() : quote(lines.join('\n'), Infinity),
    ),
  ];
}
