import { LIMITS } from '../../../src-shared/limits';
import { findLinks } from '../../../src-shared/links';
import {
  findHiddenBlocks,
  indentOf,
  isRule,
  readBullet,
  readHeading,
  type Heading,
} from '../../../src-shared/markdown';
import type { ChecklistItem } from '../../../src-shared/records';
import { oneLine, shorten } from '../../../src-shared/text';
import type { Moment } from '../../../src-shared/time/moment';
import { splitFrontmatter } from '../../markdown/lists/frontmatter';
import { originMaker, type Bundle, type Format } from '../common/bundle';
import type { InputFile } from '../common/input-file';
import { unreadLines } from './lists-folder';

interface Task extends ChecklistItem {
  indent: number;
  labels: string[];
  checklist: ChecklistItem[];
  notes: string[];
}

function boxIn(line: string): ChecklistItem | undefined {
  const bullet = readBullet(line);
  if (!bullet || bullet.checked === null || !bullet.text || bullet.text.length > LIMITS.title)
    return undefined;
  return { title: bullet.text, done: bullet.checked };
}

function readTasks(text: string): { tasks: Task[]; unread: string[] } {
  const { body } = splitFrontmatter(text);
  const { openedAt } = findHiddenBlocks(body);
  const tasks: Task[] = [];
  const unread: string[] = [];
  let headings: Heading[] = [];
  let task: Task | undefined;
  body.forEach((line, at) => {
    const start = openedAt[at];
    const opener = body[start ?? at] ?? '';
    const box = start === undefined && boxIn(line);
    const heading = start === undefined && readHeading(line);
    if (line.trim() === '') {
      task?.notes.push('');
    } else if (task && indentOf(opener) > task.indent + (box ? 1 : 0)) {
      if (box && task.checklist.length < LIMITS.checklist) task.checklist.push(box);
      else task.notes.push(line);
    } else if (box) {
      const labels = [...new Set(headings.map(({ text }) => shorten(text, 200)).filter(Boolean))];
      tasks.push((task = { ...box, indent: indentOf(line), labels, checklist: [], notes: [] }));
    } else if (start === undefined || !opener.trimStart().startsWith('<')) {
      task = undefined;
      if (heading) headings = [...headings.filter(({ depth }) => depth < heading.depth), heading];
      else if (!isRule(line) && readBullet(line)?.text !== '') unread.push(line);
    }
  });
  return { tasks, unread };
}

function dedent(lines: string[]): string {
  const margin = lines.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return lines
    .map((line) => line.slice(margin))
    .join('\n')
    .trim();
}

function read({ name, text }: InputFile, now: Moment): Bundle {
  const { tasks, unread } = readTasks(text);
  const originOf = originMaker('checklist');
  const warnings =
    unread.length > 0
      ? [unreadLines(name, unread, 'only checkboxes and the text under them become todos')]
      : [];
  const items = tasks.map(({ title, done, labels, checklist, notes: lines }) => {
    const notes = dedent(lines);
    if (notes.length > LIMITS.notes)
      warnings.push(`The notes of “${shorten(title, 60)}” were too long, and are cut.`);
    const links = findLinks(title).slice(0, LIMITS.labels);
    const fields = {
      description: title,
      done: done ? now.today : null,
      labels,
      checklist,
      links,
      notes: shorten(notes, LIMITS.notes),
    };
    return { kind: 'todo' as const, id: null, origin: originOf(oneLine(title).toLowerCase()), fields };
  });
  return { items, warnings };
}

export const checklist: Format = {
  name: 'Markdown checklist',
  description: 'a Markdown checklist has lines such as “- [ ] Call the bank”',
  // Other apps' exports may quote a checklist in their notes.
  detect: ({ name, text }) =>
    !/\.(?:csv|tsv|ics|json)$/i.test(name) && /\[[ xX]\]/.test(text) && readTasks(text).tasks.length > 0,
  read,
};
