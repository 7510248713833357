import { isDeepStrictEqual } from 'node:util';
import { withoutStepIds, type Item } from '../../../../src-shared/records';
import { writeLink } from './links';
import { writePulls } from './pulls';
import { readDetail, type Detail } from './read';
import { AS_WRITTEN, NO_ISSUE, NOTES_MARK } from './sections';

const section = (title: string, body: string) => (body ? `## ${title}\n${body}` : `## ${title}`);
const blocks = (...parts: string[]) => `${parts.filter(Boolean).join('\n\n')}\n`;

/** A quotation cannot end its section, whatever headings, fences or comments it holds. */
export const quoted = (text: string) =>
  [AS_WRITTEN, ...text.split('\n').map((line) => `> ${line}`)].join('\n');

/**
 * A todo's `<ID>.md`, or null when it needs none. It is the plainest text that `readDetail`, given the
 * todo's type and description, reads back as the same fields.
 */
export function writeDetail(todo: Detail & Pick<Item, 'type' | 'description'>): string | null {
  const { type, description, notes, work, checklist } = withoutStepIds(todo);
  const links = [...new Set(todo.links)];
  if (notes === '' && !work && checklist.length === 0 && links.length === 0) return null;

  const isPlan = type === 'Workstream' || work !== null;
  const title = isPlan ? `# ${description}` : '';
  const tasks = checklist.map((item) => `- [${item.done ? 'x' : ' '}] ${item.title}`).join('\n');
  const taskSection = tasks && section(isPlan ? 'Remaining Work' : 'Checklist', tasks);
  const linkSection =
    links.length > 0 ? section('Links', links.map((url) => `- ${writeLink(url)}`).join('\n')) : '';
  const plan = (quote: boolean, exact: boolean) =>
    work
      ? [
          section('Goal', quote && work.goal ? quoted(work.goal) : work.goal),
          section('GitHub Issue', work.issue ? writeLink(work.issue) : NO_ISSUE),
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
    isDeepStrictEqual(readDetail(text, type, { description }), { notes, work, checklist, links });
  return plainer.find(readsBack) ?? marked(true, true);
}
