import type { Place } from '../../src-shared/bridge';
import type { ItemKind } from '../../src-shared/records';
import { signal } from '../ui/signal';

const asked = new URLSearchParams(location.search);

/** Where the window is. Its `id` is the record in the detail pane. */
export const place = signal<Place>({ page: asked.get('page') ?? 'today', id: asked.get('id') ?? undefined });

export const goTo = (page: string, id?: string): void => place.set({ page, id });

export const showDetail = (id?: string): void => goTo(place.get().page, id);

export const goToItem = ({ kind, id }: { kind: ItemKind; id: string }): void => goTo(`${kind}s`, id);
