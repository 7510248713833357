import type { Domain } from '../../../src-shared/records';
import { AREA_NAMES } from '../../../src-shared/rules/area';
import { useRead } from '../../api/queries';
import { Select } from '../../ui/controls/select';

const AREAS = { '': 'Any area', ...AREA_NAMES };

interface Props {
  list: 'todos.list' | 'reminders.list';
  area: Domain | undefined;
  onChange: (area: Domain | undefined) => void;
}

/** The choice of Work or Life. It shows only where one of them would leave something out. */
export function AreaFilter({ list, area, onChange }: Props) {
  const all = useRead(list, { limit: 0 }).data?.total ?? 0;
  const work = useRead(list, { area: 'work', limit: 0 }).data?.total ?? all;
  const life = useRead(list, { area: 'life', limit: 0 }).data?.total ?? all;
  if (!area && Math.min(work, life) >= all) return null;
  return (
    <Select<Domain | ''>
      label="Area"
      value={area ?? ''}
      options={AREAS}
      onChange={(chosen) => onChange(chosen || undefined)}
    />
  );
}
