import { isDeepStrictEqual } from 'node:util';
import type { Item } from '../../../../src-shared/records';
import { readHeading } from '../../../../src-shared/text/markdown';
import { fieldsOfLines, linesOfFields, type ListLine } from '../../../../src-shared/rules/list-lines';
import { writeLink } from './links';
import { writePulls } from './pulls';
import { readDetail, type Detail } from './read';
import { AS_WRITTEN, NO_ISSUE, NOTES_MARK, sectionsOf } from './sections';

const section = (title: string, body: string) => (body ? `## ${title}\n${body}` : `## ${title}`);
const blocks = (...parts: string[]) => `${parts.filter(Boolean).join('\n\n')}\n`;

/** A quotation cannot end its section, whatever headings, fences or comments it holds. */
export const quoted = (text: string) =>
  [AS_WRITTEN, ...text.split('\n').map((line) => `> ${line}`)].join('\n');

function writeLine({ title, done, isHeading }: ListLine): string {
  if (!isHeading) return `- [${done ? 'x' : ' '}] ${title}`;
  // A heading such as "Links" would otherwise start a section of the file.
  const [list] = sectionsOf([`### ${title}`]);
  return `\n### ${title}${readHeading(list?.lines[0] ?? '')?.text === title ? '' : ` ${AS_WRITTEN}`}`;
}

/**
 * A todo's `<ID>.md`, or null when it needs none. It is the plainest text that `readDetail`, given the
 * todo's type and description, reads back as the same fields.
 */
export function writeDetail(todo: Detail & Pick<Item, 'type' | 'description'>): string | null {
  const { type, description, notes, work } = todo;
  const lines = linesOfFields(todo).map(({ own: _own, ...line }) => line);
  const links = [...new Set(todo.links)];
  if (notes === '' && !work && lines.length === 0 && links.length === 0) return null;

  const isPlan = type === 'Workstream' || work !== null;
  const title = isPlan ? `# ${description}` : '';
  const tasks = lines.map(writeLine).join('\n');
  // A workstream has the section even when it is empty, to show where a step can be typed.
  const hasTaskSection = tasks !== '' || (type === 'Workstream' && work !== null);
  const taskSection = hasTaskSection ? section(isPlan ? 'Remaining Work' : 'Checklist', tasks) : '';
  const linkSection =
    links.length > 0 ? section('Links', links.map((url) => `- ${writeLink(url)}`).join('\n')) : '';
  // An issue is its own goal, and must not be told to create an issue.
  const hasOnlyPulls = type === 'Issue' && !work?.goal && !work?.issue;
  const plan = (quote: boolean, exact: boolean) =>
    work
      ? [
          ...(hasOnlyPulls
            ? []
            : [
                section('Goal', quote && work.goal ? quoted(work.goal) : work.goal),
                section('GitHub Issue', work.issue ? writeLink(work.issue) : NO_ISSUE),
              ]),
          section('PRs', writePulls(work.pulls, exact)),
        ]
      : [];
  const marked = (quote: boolean, exact: boolean) =>
    `${blocks(title, ...plan(quote, exact), taskSection, linkSection, NOTES_MARK)}${notes}`;
  const plainer = [
    notes,
    blocks(title, notes, ...plan(false, false), taskSection),
    blocks(title, notes, ...plan(false, false), taskSection, linkSection),
    marked(false, false),
    marked(false, true),
  ];
  const readsBack = (text: string) =>
    isDeepStrictEqual(readDetail(text, type, { description }), {
      notes,
      work,
      links,
      ...fieldsOfLines(lines),
    });
  return plainer.find(readsBack) ?? marked(true, true);
}
