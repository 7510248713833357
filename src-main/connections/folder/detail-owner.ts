// A detail file is named after an id, and two computers may have given that id to different todos. So the file
// also carries a tag that is made from its todo's description.
import { hash } from 'node:crypto';
import { items } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';
import { knownDescriptions } from './todo-descriptions';

export const tagOf = (description: string): string => hash('sha256', description).slice(0, 8);

/** The todo that a tag names, preferring the one in the file's name. */
export type OwnerOf = (named: string, tag: string) => string | undefined;

export function ownerFinder(store: Store): OwnerOf {
  let owners: Map<string, { id: string }[]> | undefined;
  return (named, tag) => {
    if (tag === tagOf(items.get(store, named)?.description ?? '')) return named;
    owners ??= Map.groupBy(knownDescriptions(store), ({ text }) => tagOf(text));
    const ids = owners.get(tag)?.map(({ id }) => id) ?? [];
    return ids.includes(named) ? named : ids[0];
  };
}
