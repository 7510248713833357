// A detail file shows what GitHub says of each listed pull request. The store keeps that apart from the plan.
import { LIMITS } from '../../../src-shared/limits';
import type { Item, Work } from '../../../src-shared/records';
import type { PullSummary } from '../../../src-shared/records/github';
import { pullStatus } from '../../../src-shared/rules/pulls';
import { oneLine } from '../../../src-shared/text';
import { refIn, refName, refUrl } from '../../../src-shared/text/github-ref';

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

/** A row for each pull request that GitHub links to the issue, and that the user has not listed. */
function linkedRows({ type, work, observed }: Item): Row[] {
  if (type !== 'Issue' && type !== 'Workstream') return [];
  return (observed?.pulls ?? [])
    .flatMap(({ url, title }) => {
      const ref = refIn(url);
      if (!ref) return [];
      const name = ref.host === 'github.com' ? `${ref.owner}/${ref.repo}#${ref.number}` : refUrl(ref);
      return [{ ref: name, title: oneLine(title), status: '' }];
    })
    .filter((row) => !rowIn(work, row));
}

function withLinked(todo: Item): Work | null {
  const linked = linkedRows(todo);
  if (linked.length === 0) return todo.work;
  const work = todo.work ?? { goal: '', issue: null, pulls: [] };
  return { ...work, pulls: [...work.pulls, ...linked].slice(0, LIMITS.labels) };
}

/** A row that is only shown becomes part of the plan when the user gives it a title of their own. */
function withoutLinked(todo: Item, work: Work | null, written: Work | null | undefined): Work | null {
  if (!work || !todo.observed) return work;
  const shown = [...linkedRows(todo), ...(written?.pulls ?? [])];
  const pulls = work.pulls.filter(
    (row) => rowIn(todo.work, row) ?? !shown.some(({ ref, title }) => ref === row.ref && title === row.title),
  );
  const isEmpty = !todo.work && work.goal === '' && work.issue === null && pulls.length === 0;
  return isEmpty ? null : { ...work, pulls };
}

/** The plan as its file shows it. A title of the user's stays. */
export const shownWork = (todo: Item): Work | null =>
  withCells(todo, withLinked(todo), (row, pull) => ({
    title: row.title || oneLine(pull.title),
    status: pullStatus(pull),
  }));

/**
 * A file's plan without what GitHub put there, so that a refresh never reads as an edit. `written` is the plan
 * in the version that the file was made from.
 */
export const ownWork = (todo: Item, work: Work | null, written?: Work | null): Work | null =>
  withCells(todo, withoutLinked(todo, work, written), (row, pull) => {
    const stored = rowIn(todo.work, row);
    if (!stored) return row;
    const isFilledIn = [oneLine(pull.title), rowIn(written, row)?.title].includes(row.title);
    return { title: stored.title === '' && isFilledIn ? '' : row.title, status: stored.status };
  });
