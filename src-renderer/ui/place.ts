import type { Place } from '../../src-shared/bridge';
import type { SearchHit } from '../../src-shared/rules/views';
import { signal } from '../api/signal';

const asked = new URLSearchParams(location.search);

/** Where the window is. Its `id` is the open record: the one under the cursor and in the details. */
export const place = signal<Place>({ page: asked.get('page') ?? 'today', id: asked.get('id') ?? undefined });

export const goTo = (page: string, id?: string): void => place.set({ page, id });

export const showDetail = (id?: string): void => goTo(place.get().page, id);

export const kindPage = (kind: SearchHit['kind']): string => `${kind}s`;
export const listPage = (name: string): string => `list:${name}`;
export const labelPage = (label: string): string => `label:${label}`;
export const filterPage = (name: string): string => `filter:${name}`;
export const workstreamPage = (id: string): string => `workstream:${id}`;

type Found = Pick<SearchHit, 'kind' | 'id' | 'list' | 'trashed' | 'trashedWith' | 'logged'>;

export function goToItem({ kind, id, list, trashed, trashedWith, logged }: Found): void {
  if (logged) goTo('logbook', id);
  else if (trashed) goTo('trash', trashedWith ?? id);
  else goTo(list ? listPage(list) : kindPage(kind), id);
}
