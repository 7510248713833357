import type { Lands } from '../../../src-shared/contract/capture';
import { TODO_TYPES } from '../../../src-shared/records';
import type { TodoFilter } from '../../../src-shared/records/saved-filter';
import { SOMEDAY } from '../../../src-shared/rules/plan';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { AreaFilter } from '../../components/page/area-filter';
import { FilterField } from '../../components/page/page-frame';
import { TrashMatches } from '../../components/page/trash-matches';
import { namedAsIs, Select } from '../../ui/controls/select';
import type { ReactNode } from 'react';

const SHOW: Record<TodoFilter['show'], string> = {
  open: 'Open',
  'due-soon': 'Due soon',
  starred: 'Starred',
  blocked: 'Waiting for someone',
  snoozed: 'Snoozed',
  someday: 'Someday',
  done: 'Done',
  all: 'Open and done',
};
const SORT = {
  priority: 'By priority',
  due: 'By deadline',
  newest: 'Newest first',
  title: 'By title',
  type: 'By type',
};
const TYPES = { '': 'Any type', ...namedAsIs(TODO_TYPES) };

export function todosMatching({ show, sort, type, area, label, text }: TodoFilter) {
  const query = { show, sort, area, type: type || undefined, label: label || undefined, text, guess: true };
  return {
    key: ['todos.list', query],
    fetch: (slice: { offset: number; limit: number }) => call('todos.list', { ...query, ...slice }),
  };
}

/** What a new line needs in order to match a filter. A deadline or a state is never made up for it. */
export const landsFor = ({ show, area, label }: TodoFilter): Lands => ({
  kind: 'todo',
  domain: area,
  label: label || undefined,
  planned: show === 'someday' ? SOMEDAY : undefined,
  starred: show === 'starred' || undefined,
});

interface Props {
  filter: TodoFilter;
  onChange: (part: Partial<TodoFilter>) => void;
  /** Buttons that follow the choices. */
  children?: ReactNode;
}

export function TodoFilters({ filter, onChange, children }: Props) {
  const known = useRead('labels.list', {}).data ?? [];
  // The chosen label stays on offer when nothing has it any more, so that the user can see why the list is empty.
  const labels = [...known.map(({ name }) => name), filter.label].filter(Boolean);
  return (
    <div className="page-filters">
      <Select label="Show" value={filter.show} options={SHOW} onChange={(show) => onChange({ show })} />
      <Select label="Of type" value={filter.type} options={TYPES} onChange={(type) => onChange({ type })} />
      <AreaFilter list="todos.list" area={filter.area} onChange={(area) => onChange({ area })} />
      {labels.length > 0 && (
        <Select
          label="Labelled"
          value={filter.label}
          options={{ '': 'Any label', ...namedAsIs(labels) }}
          onChange={(label) => onChange({ label })}
        />
      )}
      <Select label="Sort" value={filter.sort} options={SORT} onChange={(sort) => onChange({ sort })} />
      {children}
      {filter.text.trim() && <TrashMatches text={filter.text} />}
      <FilterField value={filter.text} onChange={(text) => onChange({ text })} />
    </div>
  );
}
