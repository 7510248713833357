import { findGitHubRefs } from '../../../../src-shared/text/github-ref';
import { LIMITS } from '../../../../src-shared/limits';
import { hiddenLines, readHeading } from '../../../../src-shared/text/markdown';
import type { Item, TodoType, Work } from '../../../../src-shared/records';
import { oneLine } from '../../../../src-shared/text';
import { fieldsOfLines, type LineFields } from '../../../../src-shared/rules/list-lines';
import { stepsOf } from '../../../../src-shared/rules/runbook';
import { isLabelled, labelledLink, leadingLink, linksIn, soleLink } from './links';
import { readPulls } from './pulls';
import {
  AS_WRITTEN,
  NO_ISSUE,
  NOTES_MARK,
  NOTHING,
  sectionsOf,
  withoutOuterBlanks,
  type Section,
  type SectionName,
} from './sections';
import { takeSteps } from './steps';

/** Only a workstream has headings. */
export type Detail = Pick<Item, 'notes' | 'work' | 'links'> & LineFields;

function visible(lines: string[]): string[] {
  const hidden = hiddenLines(lines);
  return lines.filter((_line, at) => !hidden[at]);
}

/** Removes the lines that `use` accepts. Lines in code fences and comments always stay. */
function take(section: Section, use: (line: string) => unknown): void {
  const hidden = hiddenLines(section.lines);
  section.lines = section.lines.filter((line, at) => hidden[at] || !use(line));
}

function takeGoal(section: Section): string {
  const lines = withoutOuterBlanks(section.lines);
  section.lines = [];
  if (lines[0]?.trim() !== AS_WRITTEN) return lines.join('\n');
  return lines
    .slice(1)
    .map((line) => line.replace(/^> ?/, ''))
    .join('\n');
}

function takeIssue(section: Section): string | null {
  const issue =
    visible(section.lines)
      .map((line) => labelledLink(line) ?? leadingLink(line))
      .find(Boolean) ?? null;
  take(
    section,
    (line) => (issue && soleLink(line) === issue) || line.trim() === NO_ISSUE || NOTHING.test(line.trim()),
  );
  return issue;
}

function ownLinks({ name, lines }: Section, type: TodoType): string[] {
  return visible(lines).flatMap((line) => {
    if (name === 'links') return linksIn(line);
    if (name !== null && name !== 'issue') return [];
    return labelledLink(line) ?? (name === 'issue' && type === 'Issue' ? leadingLink(line) : null) ?? [];
  });
}

function isTitle(line: string, description: string): boolean {
  const heading = readHeading(line);
  const plain = (text: string) => oneLine(text).toLowerCase();
  if (!heading || description === '') return false;
  const [ref] = findGitHubRefs(description);
  const titles = [description, ref?.start === 0 ? description.slice(ref.end) : description].map(plain);
  return [heading.text, line.slice(heading.depth)].some((text) => titles.includes(plain(text)));
}

/**
 * The fields that a todo's `<ID>.md` holds. Whatever has no field stays in the notes. The row's description
 * and link tell the file's title from other headings, and help to complete `repo#12`. `asItems` says that
 * the steps are a workstream's items, which can hold the lines under them.
 */
export function readDetail(
  text: string,
  type: TodoType,
  { description = '', link = '', asItems = false } = {},
): Detail {
  const all = text.split('\n');
  const mark = all.findIndex((line) => line.trimEnd() === NOTES_MARK);
  const marked = mark >= 0;
  const lines = marked ? all.slice(0, mark) : all;
  const first = lines.findIndex((line) => line.trim() !== '');
  const titled = isTitle(lines[first] ?? '', description);
  const sections = sectionsOf(titled ? lines.slice(first + 1) : lines);
  const used = new Set<Section>();
  const find = (name: SectionName) => sections.find((each) => each.name === name);
  const use = <T>(name: SectionName, read: (section: Section) => T): T | undefined => {
    const section = find(name);
    if (section) used.add(section);
    return section && read(section);
  };

  const table = find('pulls') && readPulls(find('pulls')?.lines ?? [], `${link}\n${description}\n${text}`);
  // Above the mark, a plan is read for any type: a todo keeps its plan when its type changes.
  const planned = type === 'Workstream' || marked || (type === 'Issue' && Boolean(table));
  const links = sections.flatMap((section) =>
    planned && section.name === 'issue' ? [] : ownLinks(section, type),
  );
  const bare = (line: string) => line.trim() === '' || soleLink(line);
  if (links.length <= LIMITS.labels && find('links')?.lines.every(bare))
    use('links', (each) => take(each, soleLink));

  let work: Work | null = null;
  if (planned && (find('goal') ?? find('issue') ?? table)) {
    if (table) use('pulls', (section) => (section.lines = table.left));
    work = {
      goal: use('goal', takeGoal) ?? '',
      issue: use('issue', takeIssue) ?? null,
      pulls: table?.pulls ?? [],
    };
  }
  const listed = (withHeadings: boolean) => (section: Section) =>
    fieldsOfLines(takeSteps(section, { withHeadings, asItems }));
  let steps =
    (planned ? use('remaining', listed(type === 'Workstream')) : undefined) ??
    use('checklist', listed(false));

  const left = sections.flatMap((section) =>
    used.has(section) && section.lines.every((line) => line.trim() === '')
      ? []
      : [...section.heading, ...section.lines],
  );
  const above = titled || marked || used.size > 0 ? withoutOuterBlanks(left).join('\n') : text;
  const below = marked ? all.slice(mark + 1).join('\n') : '';
  if (type === 'Process' && !marked)
    steps ??= { checklist: stepsOf(left.filter((line) => !isLabelled(line)).join('\n')) };
  return {
    notes: [above, below].filter(Boolean).join('\n\n'),
    work,
    ...(steps ?? { checklist: [] }),
    links: [...new Set(links)].slice(0, LIMITS.labels),
  };
}
