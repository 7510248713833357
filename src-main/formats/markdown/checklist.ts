import { LIMITS } from '../../../src-shared/limits';
import {
  findHiddenBlocks,
  indentOf,
  isRule,
  readBullet,
  readHeading,
  type Heading,
} from '../../../src-shared/text/markdown';
import type { ChecklistItem } from '../../../src-shared/records';
import { oneLine, shorten } from '../../../src-shared/text';
import type { Moment } from '../../../src-shared/time/moment';
import { splitFrontmatter } from './lists/frontmatter';
import type { Bundle, Format } from '../common/bundle';
import type { InputFile } from '../common/input-file';
import { dedent, readBox } from '../common/box';
import { unreadLines } from './lists-folder';
import { lineOriginMaker, readObsidianLine, UNREAD_SIGN } from './obsidian-line';
import { obsidianFiller } from './obsidian-task';
import { itemsOf, Projects } from '../common/projects';
import { Task } from '../common/task';

interface Box extends ChecklistItem {
  /** Obsidian marks a task that is in progress with `/` and a cancelled one with `-`. */
  mark: string | undefined;
}

interface Entry extends Box {
  line: number;
  indent: number;
  /** The headings that it is under, without the file's title. */
  sections: string[];
  checklist: ChecklistItem[];
  notes: string[];
  /** The boxes under it that have a date or a repeat, which a checklist line cannot hold. */
  apart: Entry[];
}

function boxIn(line: string): Box | undefined {
  const { text: title = '', checked = null, mark } = readBox(line) ?? {};
  if (checked === null || !title || title.length > LIMITS.title) return undefined;
  return mark === undefined || '/-'.includes(mark) ? { title, done: checked, mark } : undefined;
}

function needsOwnRecord({ title }: Box): boolean {
  const { fields } = readObsidianLine(title);
  return fields.has('due') || fields.has('repeat');
}

/** A title such as “TODO” or “My tasks” says only what kind of file this is. */
const PLAIN_TITLE = /^(?:my )?(?:to[- ]?dos?|tasks?|check ?list)(?: list|\.md)?[:!]?$/i;

/** A date in a line's own words, which only the fields of Obsidian Tasks would make a deadline. */
const WRITTEN_DATE =
  /\b(?:due|deadline)\b[:( ]{1,3}(?:(?:on|by) )?(?:\d[\d./-]*|to(?:day|morrow)\b|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b|[a-z]{3,9} \d\d?\b)|\b\d{4}-\d\d-\d\d\b/i;

/** The title of a daily or weekly note names a time, not a project. */
const DATED_TITLE =
  /\d{4}-W?\d\d|\d\d?[./]\d\d?[./]\d\d|^(?:today|tomorrow|this week|week \d+|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b/i;

/** The file's only top heading. */
function titleOf(lines: string[], openedAt: (number | undefined)[]): Heading | undefined {
  const [first, ...others] = lines.flatMap(
    (line, at) => (openedAt[at] === undefined && readHeading(line)) || [],
  );
  const isTitle = first && others.every(({ depth }) => depth > first.depth);
  return isTitle ? first : undefined;
}

function readEntries(text: string): { entries: Entry[]; unread: string[]; title: string } {
  const { body } = splitFrontmatter(text);
  const firstLine = text.split('\n').length - body.length + 1;
  const { openedAt, end } = findHiddenBlocks(body);
  const title = titleOf(body, openedAt);
  const entries: Entry[] = [];
  const unread: string[] = [];
  let headings: Heading[] = [];
  let entry: Entry | undefined;
  body.forEach((line, at) => {
    const start = openedAt[at];
    const opener = body[start ?? at] ?? '';
    const box = start === undefined && boxIn(line);
    const heading = start === undefined && readHeading(line);
    const entryOf = (box: Box): Entry => {
      const sections = headings.filter(({ depth }) => depth !== title?.depth);
      return {
        ...box,
        line: firstLine + at,
        indent: indentOf(line),
        sections: [...new Set(sections.map(({ text }) => shorten(text, 200)).filter(Boolean))],
        checklist: [],
        notes: [],
        apart: [],
      };
    };
    if (line.trim() === '') {
      entry?.notes.push('');
    } else if (entry && indentOf(opener) > entry.indent + (box ? 1 : 0)) {
      if (box && needsOwnRecord(box)) entry.apart.push(entryOf(box));
      else if (box && entry.checklist.length < LIMITS.checklist)
        entry.checklist.push({ title: oneLine(box.title), done: box.done });
      else entry.notes.push(line);
    } else if (box) {
      entries.push((entry = entryOf(box)));
    } else if (start === undefined || at >= end || !opener.trimStart().startsWith('<')) {
      entry = undefined;
      if (heading) headings = [...headings.filter(({ depth }) => depth < heading.depth), heading];
      else if (!isRule(line) && readBullet(line)?.text !== '') unread.push(line);
    }
  });
  return { entries, unread, title: title && !PLAIN_TITLE.test(title.text) ? shorten(title.text, 200) : '' };
}

function read({ name, text }: InputFile, now: Moment): Bundle {
  const { entries, unread, title } = readEntries(text);
  const warnings =
    unread.length > 0
      ? [unreadLines(name, unread, 'only checkboxes and the text under them become todos')]
      : [];
  const rows = entries
    .flatMap((entry) => [
      { entry, parent: undefined },
      ...entry.apart.map((each) => ({ entry: each, parent: entry })),
    ])
    .map((row) => ({ ...row, line: readObsidianLine(row.entry.title) }));
  const lines = rows.map(({ line }) => line);
  const fill = lines.some(({ fields }) => fields.size > 0) ? obsidianFiller(lines, now) : undefined;
  const originOf = lineOriginMaker();
  const projects = new Projects('checklist', warnings);
  const project = DATED_TITLE.test(title) ? undefined : projects.named(title);

  const tasks = rows.map(({ entry, parent, line }) => {
    const task = new Task(`${name} line ${entry.line}`, warnings);
    task.title = entry.title;
    if (project) projects.file(task, project, entry.sections.join(' / '));
    else task.labels = [title, ...entry.sections];
    task.checklist = entry.checklist;
    task.notes = [dedent(entry.notes)].filter(Boolean);
    task.cancelled = entry.mark === '-';
    if (entry.done && !task.cancelled) task.done = now.today;
    if (entry.mark === '/') task.status = 'In progress';
    task.keep('part of', parent && readObsidianLine(parent.title).title);
    fill?.(task, line);
    const date = task.isOpen && !task.due && !UNREAD_SIGN.test(task.title) && WRITTEN_DATE.exec(task.title);
    if (date)
      task.warn(
        `“${date[0]}” stays in the title, and the todo has no deadline. [due:: YYYY-MM-DD] would give it one.`,
      );
    task.origin = originOf(line, Boolean(task.repeat) && !task.isOpen);
    return task;
  });
  return { items: itemsOf(tasks, projects.all, now), warnings };
}

export const checklist: Format = {
  name: 'Markdown checklist',
  description: 'a Markdown checklist (“- [ ] Call the bank”)',
  // Other apps' exports may quote a checklist in their notes.
  detect: ({ name, text }) =>
    !/\.(?:csv|tsv|ics|json)$/i.test(name) && /\[[\sxX]\]/.test(text) && readEntries(text).entries.length > 0,
  read,
};
