// Two stores that join may hold the same records under different uids, as after an import of the Markdown folder.
import type { Item } from '../../../src-shared/records';
import { foldCase } from '../../../src-shared/text/fold';
import { refIn, refName } from '../../../src-shared/text/github-ref';
import type { AnyTable } from '../../kernel/store/table';
import { SHARED_TABLES, type Values } from './shared-rows';

export interface Held {
  table: AnyTable;
  uid: string;
  values: Values;
}

/** Gives what two records must have in common, or nothing. `uid` turns a reference into the uid that it will have. */
type Likeness = (values: Values, uid: (reference: unknown) => unknown) => unknown[] | undefined;

const byOrigin: Likeness = ({ origin }) => (origin ? [origin] : undefined);

const byGitHubLink: Likeness = (values) => {
  const { type, links, description, done, trashedAt } = values as Partial<Item>;
  const ref = refIn(links?.[0]) ?? refIn(description);
  // Which of these a bare link is stays a guess until GitHub is asked.
  const follows = type === 'PR' || type === 'Review' || type === 'Issue';
  return ref && type && type !== 'Process' && !trashedAt
    ? [follows || type, ref.host.toLowerCase(), refName(ref), !done]
    : undefined;
};

/** A title alone says little, so the two must also be equally closed, due and grouped. */
const byTitle: Likeness = ({ id, description, done, due, trashedAt, workstreamUid }, uid) =>
  trashedAt ? undefined : [String(id).split('-')[0], description, done, due, uid(workstreamUid)];

/** The surest likeness comes first. */
const LIKENESSES: Record<string, Likeness[]> = {
  lists: [byOrigin, ({ name, trashedAt }) => (trashedAt ? undefined : [foldCase(String(name))])],
  // The second pass by title finds the steps of a workstream that the first has paired.
  items: [byOrigin, ({ id, description }) => [id, description], byGitHubLink, byTitle, byTitle],
  list_items: [({ listId, text, doneAt, trashedAt }, uid) => [uid(listId), text, !doneAt, !trashedAt]],
  priority_notes: [({ text }) => [text]],
  messages: [
    ({ reminderId, todoId, from, subject, receivedAt }, uid) => [
      uid(reminderId),
      uid(todoId),
      from,
      subject,
      receivedAt,
    ],
  ],
  logbook: [({ itemId, day }, uid) => [uid(itemId), day]],
  log: [({ reminderId, day, verb }, uid) => [uid(reminderId), day, verb]],
};

/** An open record and a closed one are the same only if one was imported, and so may be an old copy of the other. */
function takeTwin({ values: own }: Held, candidates: Held[]): Held | undefined {
  const at = candidates.findIndex(
    ({ values }) =>
      own.origin ?? values.origin ?? (!own.done === !values.done && !own.trashedAt === !values.trashedAt),
  );
  return at < 0 ? undefined : candidates.splice(at, 1)[0];
}

/** Gives the place's record for each of this computer's uids that has one. */
export function findTwins(here: Held[], there: Held[]): Map<string, Held> {
  const unpaired = new Map(there.map((record) => [record.uid, record]));
  const twins = new Map<string, Held>();
  const pair = (uid: string, twin: Held | undefined) => {
    if (!twin) return;
    twins.set(uid, twin);
    unpaired.delete(twin.uid);
  };
  for (const { uid } of here) pair(uid, unpaired.get(uid));
  const finalUid = (reference: unknown) => twins.get(String(reference))?.uid ?? reference;
  for (const table of SHARED_TABLES) {
    for (const likeness of LIKENESSES[table.name] ?? []) {
      const keyOf = ({ values }: Held) => JSON.stringify(likeness(values, finalUid)) as string | undefined;
      const candidates = Map.groupBy(
        [...unpaired.values()].filter((each) => each.table === table),
        keyOf,
      );
      candidates.delete(undefined);
      for (const record of here)
        if (record.table === table && !twins.has(record.uid))
          pair(record.uid, takeTwin(record, candidates.get(keyOf(record)) ?? []));
    }
  }
  return twins;
}
