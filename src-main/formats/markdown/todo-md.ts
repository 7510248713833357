import { messageOf } from '../../../src-shared/errors';
import { findGitHubRefs, refUrl, type GitHubRef } from '../../../src-shared/text/github-ref';
import { LIMITS } from '../../../src-shared/limits';
import { withoutStepIds } from '../../../src-shared/records';
import { findLinks } from '../../../src-shared/text/links';
import { oneLine } from '../../../src-shared/text';
import type { Moment } from '../../../src-shared/time/moment';
import { readDetail, type Detail } from './detail/read';
import { splitMarks } from './marks/version-marks';
import { dateReader } from '../common/dates';
import { quoteRow, readHeader, readLayout } from './todo-file/layout';
import { cellsOf, readRow, whyUnreadable } from './todo-file/row';
import { originMaker, type Bundle, type Format, type Incoming } from '../common/bundle';
import type { SiblingFile, InputFile } from '../common/input-file';

const NOTES_LIMIT = `the limit of ${LIMITS.notes.toLocaleString('en-US')} characters`;

async function readText(file: SiblingFile, room: number, warn: (message: string) => void): Promise<string> {
  try {
    const text = await file.read();
    if (text.length <= room) return text;
    warn(`Imported without its notes. ${file.name} is over ${NOTES_LIMIT}.`);
  } catch (error) {
    warn(`Imported without its notes. ${messageOf(error)}`);
  }
  return '';
}

const placeOf = ({ host, owner, repo, number }: GitHubRef) =>
  `${host}/${owner}/${repo}#${number}`.toLowerCase();

/** What the description names comes first, so that it stays the todo's subject whatever the notes mention. */
export function linksOf(description: string, { links, work }: Detail): string[] {
  const short = description.includes('#') ? findGitHubRefs(description).filter(({ kind }) => !kind) : [];
  const spelledOut = findLinks(description);
  // `acme/api#412` does not say whether it is an issue or a pull request, but a link to it does.
  const linkTo = (ref: GitHubRef) =>
    links.find((url) => findGitHubRefs(url).some((each) => placeOf(each) === placeOf(ref))) ?? refUrl(ref);
  const named = spelledOut.length > 0 ? spelledOut : short.map(linkTo);
  const listed = [...(work?.issue ? [work.issue] : []), ...links];
  // The file's order stands when its first GitHub link is the subject anyway.
  const leads =
    spelledOut.length === 0 &&
    named.length > 0 &&
    named[0] === listed.find((url) => findGitHubRefs(url).length > 0);
  return [...new Set(leads ? [...listed, ...named] : [...named, ...listed])].slice(0, LIMITS.labels);
}

/** Makes the origins of one table's rows, in order. An id alone would not do: every TODO.md starts at TODO-1. */
export function rowOriginMaker(): (id: string | null, description?: string) => string {
  const originOf = originMaker('todo-md');
  return (id, description = '') => originOf(id ?? '', oneLine(description).toLowerCase());
}

/** A step with lines or a mark of its own comes as a todo, which its workstream then takes as it does a step's row. */
function addOwnLines(items: Incoming[], steps: Detail['checklist'], origin: string, now: Moment): void {
  const originOf = originMaker(origin);
  const taken = new Set<Incoming>();
  for (const { title, done, own } of steps) {
    if (!own) continue;
    const found = items.find(
      (each) =>
        each.kind === 'todo' &&
        each.id !== null &&
        each.fields.type !== 'Workstream' &&
        each.fields.description === title &&
        Boolean(each.fields.done) === done &&
        !taken.has(each),
    );
    const fields = { description: title, done: done ? now.today : null };
    const row: Incoming = found ?? { kind: 'todo', id: null, origin: originOf(title), fields };
    if (row.kind !== 'todo') continue;
    if (!found) items.push(row);
    taken.add(row);
    row.fields.notes = [row.fields.notes, own.notes].filter(Boolean).join('\n\n');
    row.fields.checklist = [...(row.fields.checklist ?? []), ...own.checklist];
    if (own.mark === '-') row.fields.dismissed = true;
    if (own.mark === '/') row.fields.status ||= 'In progress';
  }
}

async function read(input: InputFile, now: Moment): Promise<Bundle> {
  const { rows, guidelines, strays } = readLayout(input.text);
  const table = rows.filter(({ text }) => /[^\s|]/.test(text)).map((row) => ({ row, cells: cellsOf(row) }));
  const dates = table.flatMap(({ cells }) => [cells.due, cells.done]);
  const readDate = dateReader(dates, now.zone);
  const unclaimed = await input.siblings();
  const originOf = rowOriginMaker();
  const problems = [...strays];
  const items: Incoming[] = [];
  const stepsByOrigin = new Map<string, Detail['checklist']>();

  for (const { row, cells } of table) {
    const warn = (message: string) => problems.push({ line: row.line, message });
    const problem = row.text.length > LIMITS.notes / 2 ? 'the row is too long' : whyUnreadable(cells);
    if (problem) {
      warn(`Not imported, because ${problem}: ${quoteRow(row.text)}`);
      continue;
    }
    const { id, fields, kept, problems: badCells } = readRow(cells, readDate);
    badCells.forEach(warn);
    const extras = kept.map((line) => `- ${line}`).join('\n');
    // Of two rows with one id, the first gets the file.
    const key = [cells.id, id]
      .map((name) => `${name ?? ''}.md`.toLowerCase())
      .find((name) => unclaimed.has(name));
    const file = unclaimed.get(key ?? '');
    unclaimed.delete(key ?? '');
    const text = file ? await readText(file, LIMITS.notes - extras.length - 2, warn) : '';
    const { type, description } = fields;
    const asItems = type === 'Workstream' && !fields.done;
    const detail = readDetail(splitMarks(text).text, type, { description, asItems });
    const notes = [detail.notes, extras].filter(Boolean).join('\n\n');
    const origin = originOf(id, description);
    stepsByOrigin.set(origin, detail.checklist);
    items.push({
      kind: 'todo',
      id,
      origin,
      fields: { ...fields, ...withoutStepIds(detail), notes, links: linksOf(description, detail) },
    });
  }
  for (const [origin, steps] of stepsByOrigin) addOwnLines(items, steps, origin, now);

  const warnings = problems
    .sort((a, b) => a.line - b.line)
    .map(({ line, message }) => `${input.name} line ${line}: ${message}`);
  for (const [key, { name }] of unclaimed) {
    if (/^todo-\d+\.md$/.test(key)) warnings.push(`${name} was not imported, because it has no row.`);
  }
  const fits = guidelines.length <= LIMITS.notes;
  if (!fits) warnings.push(`The priority guidelines were left out, because they are over ${NOTES_LIMIT}.`);
  return { items, warnings, ...(guidelines && fits && { guidelines }) };
}

export const todoMd: Format = {
  name: 'TODO.md',
  description: 'TODO.md',
  mainFiles: ['TODO.md'],
  // A JSON file may quote a table in one of its strings.
  detect: ({ text }) =>
    !text.trimStart().startsWith('{') && text.split('\n').some((line) => readHeader(line) !== null),
  read,
};
