// A detail file shows what GitHub says of each listed pull request. The store keeps that apart from the plan.
import type { Item, Work } from '../../../src-shared/records';
import type { PullSummary } from '../../../src-shared/records/github';
import { pullStatus } from '../../../src-shared/rules/pulls';
import { oneLine } from '../../../src-shared/text';
import { refIn, refName } from '../../../src-shared/text/github-ref';

type Row = Work['pulls'][number];

function keyIn(text: string): string {
  const ref = refIn(text);
  return ref ? refName(ref) : text;
}

const rowIn = (work: Work | null | undefined, { ref }: Row): Row | undefined =>
  work?.pulls.find((each) => keyIn(each.ref) === keyIn(ref));

/** Changes the cells of the rows that GitHub has answered for. */
function withCells(
  { observed }: Item,
  work: Work | null,
  cellsOf: (row: Row, pull: PullSummary) => Pick<Row, 'title' | 'status'>,
): Work | null {
  if (!work || !observed) return work;
  const known = new Map(observed.pulls.map((pull) => [keyIn(pull.url), pull]));
  const pulls = work.pulls.map((row) => {
    const pull = known.get(keyIn(row.ref));
    return pull ? { ...row, ...cellsOf(row, pull) } : row;
  });
  return { ...work, pulls };
}

/** The plan as its file shows it. A title of the user's stays. */
export const shownWork = (todo: Item): Work | null =>
  withCells(todo, todo.work, (row, pull) => ({
    title: row.title || oneLine(pull.title),
    status: pullStatus(pull),
  }));

/**
 * A file's plan without what GitHub put there, so that a refresh never reads as an edit. `written` is the plan
 * in the version that the file was made from.
 */
export const ownWork = (todo: Item, work: Work | null, written?: Work | null): Work | null =>
  withCells(todo, work, (row, pull) => {
    const stored = rowIn(todo.work, row);
    if (!stored) return row;
    const isFilledIn = [oneLine(pull.title), rowIn(written, row)?.title].includes(row.title);
    return { title: stored.title === '' && isFilledIn ? '' : row.title, status: stored.status };
  });
