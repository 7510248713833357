import { Briefcase, House, X } from 'lucide-react';
import type { Domain } from '../../../src-shared/records';
import { AREA_NAMES } from '../../../src-shared/rules/area';
import type { ItemView } from '../../../src-shared/rules/views';
import { act } from '../../ui/act';
import { choose } from '../../ui/controls/picker';
import { idsOf, named } from './subjects';

export const AREA_ICONS = { work: Briefcase, life: House };

export function setArea(items: ItemView[], domain: Domain | null) {
  const said = domain
    ? `Put ${named(items)} under ${AREA_NAMES[domain]}`
    : `Cleared the area of ${named(items)}`;
  return act('items.setArea', { ids: idsOf(items), domain }, said);
}

export async function chooseArea(items: ItemView[]): Promise<void> {
  const choice = await choose<Domain | 'none'>('Area', [
    { label: AREA_NAMES.work, icon: AREA_ICONS.work, value: 'work' },
    { label: AREA_NAMES.life, icon: AREA_ICONS.life, value: 'life' },
    ...(items.some(({ domain }) => domain) ? [{ label: 'No area', icon: X, value: 'none' as const }] : []),
  ]);
  if (choice) await setArea(items, choice === 'none' ? null : choice);
}
