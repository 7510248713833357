import type { CheckedInput } from '../../../src-shared/contract';
import type { Standup, StandupLine } from '../../../src-shared/contract/logbook';
import type { LogbookNote, LogbookRow, NoteLine, NoteSection } from '../../../src-shared/rules/views/logbook';
import { givenUpAs } from '../../../src-shared/rules/ending';
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { findItem } from '../items/find';
import { areaOfLine, lastWorkingDay, onceEach, openReviewsGiven } from './standup';
import { asMarkdown, forSlack } from './note-text';

/** A repeat that was completed several times is listed once, with its count. */
function linesOf({ store }: Context, rows: LogbookRow[]): NoteLine[] {
  return [...Map.groupBy(rows, ({ itemId }) => itemId).values()].flatMap((same) =>
    same.slice(-1).map(({ itemId, title, merged, ref, link }) => {
      const item = items.get(store, itemId);
      const verb = merged ? 'Merged ' : item ? givenUpAs(item) : '';
      const times = same.length > 1 ? ` (${same.length} times)` : '';
      return { text: verb + title + times, ref: ref === title ? null : ref, link };
    }),
  );
}

function doneSections(context: Context, rows: LogbookRow[], openReviews: NoteLine[]): NoteSection[] {
  const isReview = ({ type }: LogbookRow) => type === 'Review';
  const own = rows.filter((row) => !isReview(row));
  const groups = Map.groupBy(own, ({ workstream }) => workstream);
  const workstreams = [...groups].flatMap(([title, lines]) =>
    title ? { title, lines: linesOf(context, lines) } : [],
  );
  return [
    ...workstreams,
    { title: workstreams.length > 0 ? 'Also done' : 'Done', lines: linesOf(context, groups.get(null) ?? []) },
    { title: 'Reviews given', lines: [...linesOf(context, rows.filter(isReview)), ...openReviews] },
  ];
}

function aheadSections(context: Context, { next, blocked }: Standup): NoteSection[] {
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
  const rows = context.run('logbook.list', { since, until }).rows.reverse();
  const { work = [], none = [] } = Object.groupBy(rows, (row) => areaOfLine(context, row) ?? 'none');
  const openReviews = openReviewsGiven(context, since, until)
    .filter(({ area }) => area === 'work')
    .map(({ title, ref, link }) => ({ text: title, ref: ref === title ? null : ref, link }));
  const standup = until >= today ? context.run('standup.get', {}) : null;
  const sections = [
    ...doneSections(context, work, openReviews),
    ...(standup ? aheadSections(context, standup) : []),
  ].filter(({ lines }) => lines.length > 0);
  const unsorted = onceEach([
    ...none.map(({ itemId, title }) => ({ id: itemId, text: title })),
    ...(standup?.unsorted ?? [])
      .filter(({ section }) => section !== 'done')
      .map(({ id, text }) => ({ id, text })),
  ]);
  return { since, until, sections, unsorted, markdown: asMarkdown(sections), slack: forSlack(sections) };
}
