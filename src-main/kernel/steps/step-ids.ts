import { hash, randomBytes } from 'node:crypto';
import type { ChecklistItem } from '../../../src-shared/records';

const ID_BYTES = 6;

/** The id that each step was given. Of steps that were given the same one, the first keeps it. */
function givenIds(steps: ChecklistItem[]): (string | undefined)[] {
  const seen = new Set<string | undefined>();
  return steps.map(({ id }) => (seen.has(id) ? undefined : (seen.add(id), id)));
}

/**
 * The steps of a new record. Their ids follow from its uid and their titles, so two computers that make the same
 * record agree on them. A migration uses this, so it must never change.
 */
export function firstSteps(uid: string, steps: ChecklistItem[]): ChecklistItem[] {
  const ids = givenIds(steps);
  const taken = new Set(ids);
  const counts = new Map<string, number>();
  function derive(title: string): string {
    const count = (counts.get(title) ?? 0) + 1;
    counts.set(title, count);
    const id = hash('sha256', `${uid} ${count} ${title}`).slice(0, ID_BYTES * 2);
    return taken.has(id) ? derive(title) : id;
  }
  return steps.map(({ title, done }, at) => ({ id: ids[at] ?? derive(title), title, done }));
}

/**
 * The steps of an edited record. One without an id is the present step with its title, or else the one whose place
 * it has taken, or else new.
 */
export function editedSteps(present: ChecklistItem[], steps: ChecklistItem[]): ChecklistItem[] {
  const given = givenIds(steps);
  const named = new Set(given);
  const byTitle = Map.groupBy(
    present.filter(({ id }) => !named.has(id)),
    ({ title }) => title,
  );
  const ids = steps.map(({ title }, at) => given[at] ?? byTitle.get(title)?.shift()?.id);
  const taken = new Set(ids);
  const places = new Map(present.map(({ id }, at) => [id, at]));
  // A place is counted from the last step that was recognised, so adding or removing steps above does not shift it.
  let place = 0;
  return steps.map(({ title, done }, at) => {
    const replaced = present[place]?.id;
    const id =
      ids[at] ?? (taken.has(replaced) ? undefined : replaced) ?? randomBytes(ID_BYTES).toString('hex');
    taken.add(id);
    place = (places.get(id) ?? place - 1) + 1;
    return { id, title, done };
  });
}
