import type { CheckedInput } from '../../../src-shared/contract';
import type { StandupLine } from '../../../src-shared/contract/logbook';
import type { LogbookNote, LogbookRow, NoteLine, NoteSection } from '../../../src-shared/rules/views/logbook';
import type { Context } from '../../kernel/core/feature';
import { findItem } from '../items/find';
import { isWork, lastWorkingDay } from './standup';
import { asMarkdown, forSlack } from './note-text';

/** A repeat that was completed several times is listed once, with its count. */
function linesOf(rows: LogbookRow[]): NoteLine[] {
  return [...Map.groupBy(rows, ({ itemId }) => itemId).values()].flatMap((same) =>
    same.slice(-1).map(({ title, merged, ref, link }) => ({
      text: `${merged ? 'Merged ' : ''}${title}${same.length > 1 ? ` (${same.length} times)` : ''}`,
      ref: ref === title ? null : ref,
      link,
    })),
  );
}

function doneSections(rows: LogbookRow[]): NoteSection[] {
  const isReview = ({ type }: LogbookRow) => type === 'Review';
  const own = rows.filter((row) => !isReview(row));
  const groups = Map.groupBy(own, ({ workstream }) => workstream);
  const workstreams = [...groups].flatMap(([title, lines]) =>
    title ? { title, lines: linesOf(lines) } : [],
  );
  return [
    ...workstreams,
    { title: workstreams.length > 0 ? 'Also done' : 'Done', lines: linesOf(groups.get(null) ?? []) },
    { title: 'Reviews given', lines: linesOf(rows.filter(isReview)) },
  ];
}

function aheadSections(context: Context): NoteSection[] {
  const { next, blocked } = context.run('standup.get', {});
  const withLink = ({ id, text }: StandupLine) => ({
    text,
    ref: null,
    link: findItem(context, id)?.link ?? null,
  });
  return [
    { title: 'Next', lines: next.map(withLink) },
    { title: 'Blocked', lines: blocked.map(withLink) },
  ];
}

/** What is next and what is blocked are known only for now, so only a note that reaches today has them. */
export function writeNote(context: Context, range: CheckedInput<'logbook.note'>): LogbookNote {
  const { today } = context.now;
  const { until = today, since = lastWorkingDay(until) } = range;
  const rows = context.run('logbook.list', { since, until }).rows.filter(isWork).reverse();
  const sections = [...doneSections(rows), ...(until >= today ? aheadSections(context) : [])].filter(
    ({ lines }) => lines.length > 0,
  );
  return { since, until, sections, markdown: asMarkdown(sections), slack: forSlack(sections) };
}
