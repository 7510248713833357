import { PRIORITIES, type Priority } from '../../../src-shared/records';
import { meaningOf } from '../../../src-shared/rules/guidelines';
import { useRead } from '../../api/queries';
import { choose } from '../../ui/controls/picker';

/** It reads for itself, so that the picker is there for the very next key. */
function Meaning({ priority }: { priority: Priority }) {
  const guidelines = useRead('settings.get', {}).data?.guidelines ?? '';
  return <span className="priority-meaning clip">{meaningOf(guidelines, priority)}</span>;
}

/** Null stands for no priority. */
export const choosePriority = (canClear: boolean) =>
  choose<Priority | null>('Priority', [
    ...PRIORITIES.map((value) => ({ label: value, aside: <Meaning priority={value} />, value })),
    ...(canClear ? [{ label: 'No priority', value: null }] : []),
  ]);
