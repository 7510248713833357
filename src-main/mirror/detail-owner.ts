// A detail file is named after an id, and two computers may have given that id to different todos. So the file
// also carries a tag that is made from its todo's description.
import { hash } from 'node:crypto';
import { todos } from '../records/todos';
import type { Store } from '../store/store';
import { knownDescriptions } from './todo-descriptions';

export const tagOf = (description: string): string => hash('sha256', description).slice(0, 8);

/** Returns a function that gives the todo which a file's tags name, preferring the one in the file's name. */
export function ownerFinder(store: Store): (named: string, tags?: string[]) => string | undefined {
  let owners: Map<string, { id: string }[]> | undefined;
  return (named, tags = []) => {
    if (tags.length === 0) return undefined;
    if (tags.includes(tagOf(todos.get(store, named)?.description ?? ''))) return named;
    owners ??= Map.groupBy(knownDescriptions(store), ({ text }) => tagOf(text));
    const ids = tags.flatMap((tag) => owners?.get(tag) ?? []).map(({ id }) => id);
    return ids.includes(named) ? named : ids[0];
  };
}
