// The pages that exist only once the user has made a list, a workstream, a label or a saved filter.
import { Hash, Layers, List, ListFilter, type LucideIcon } from 'lucide-react';
import type { Output } from '../../../src-shared/contract';
import type { LabelCount, WorkstreamProgress } from '../../../src-shared/contract/organise';
import { shownListTitle } from '../../../src-shared/records/list-names';
import type { SavedFilter } from '../../../src-shared/records/saved-filter';
import { ListPage } from '../../pages/lists/list-page';
import { FilterPage } from '../../pages/organise/filter-page';
import { LabelPage } from '../../pages/organise/label-page';
import { WorkstreamPage } from '../../pages/workstream/workstream-page';
import { filterPage, labelPage, listPage, workstreamPage } from '../../ui/place';

const BY_PREFIX = [
  [listPage(''), ListPage],
  [labelPage(''), LabelPage],
  [filterPage(''), FilterPage],
  [workstreamPage(''), WorkstreamPage],
] as const;

export function findOwnPage(page: string) {
  const found = BY_PREFIX.find(([prefix]) => page.startsWith(prefix));
  return found && { Page: found[1], name: page.slice(found[0].length) };
}

export interface PageLinkProps {
  name: string;
  title: string;
  /** Other words by which the palette finds it. */
  synonyms?: string;
  icon: LucideIcon;
  count?: number | string;
}

export const workstreamLinks = (workstreams: WorkstreamProgress[]): PageLinkProps[] =>
  workstreams.map(({ id, title, done, total }) => ({
    name: workstreamPage(id),
    title,
    synonyms: 'workstreams projects',
    icon: Layers,
    count: total && `${done}/${total}`,
  }));

export const viewLinks = (filters: SavedFilter[], labels: LabelCount[]): PageLinkProps[] => [
  ...filters.map(({ name }) => ({ name: filterPage(name), title: name, icon: ListFilter })),
  ...labels.map(({ name, open }) => ({ name: labelPage(name), title: name, icon: Hash, count: open })),
];

export const listLinks = (lists: Output<'lists.all'>): PageLinkProps[] =>
  lists.map(({ name, title, open }) => ({
    name: listPage(name),
    title: shownListTitle(title),
    icon: List,
    count: open,
  }));
