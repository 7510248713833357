import { Bell, CircleCheck, Flag, Hash, Layers, Star } from 'lucide-react';
import { DEFAULT_PRIORITY, type Priority } from '../../../src-shared/records';
import type { ItemView } from '../../../src-shared/rules/views';
import { isInTrash } from '../../../src-shared/rules/views/item';
import { act } from '../../ui/act';
import { AREA_ICONS, chooseArea } from './area';
import { changeKind } from './kinds';
import { chooseLabel, chooseWorkstream } from './organise-pickers';
import { choosePriority } from './priority-picker';
import { idsOf, named } from './subjects';
import { isOpen, type ItemAction } from './action';

const canBeReminder = (item: ItemView) => isOpen(item) && item.kind === 'todo' && item.type !== 'Workstream';

export const hasPriority = (item: ItemView) => item.priorityByHand || item.ownPriority !== DEFAULT_PRIORITY;

export const prioritise = (items: ItemView[], priority: Priority | null) =>
  act(
    'items.prioritise',
    { ids: idsOf(items), priority },
    priority ? `Set ${named(items)} to ${priority}` : `Removed the priority of ${named(items)}`,
  );

/** These say what an item is, and where it belongs. */
export const ORGANISING_ACTIONS = {
  prioritise: {
    label: 'Set priority',
    icon: Flag,
    keys: ['p'],
    applies: isOpen,
    run: async (items) => {
      const priority = await choosePriority(items.some(hasPriority));
      if (priority !== undefined) await prioritise(items, priority);
    },
  },
  label: {
    label: 'Label',
    icon: Hash,
    keys: ['l'],
    applies: (item) => !isInTrash(item),
    run: (items) => chooseLabel(items, named(items)),
  },
  group: {
    label: 'Group under a workstream',
    synonyms: 'move to project',
    icon: Layers,
    keys: ['Shift+l'],
    applies: (item) => item.type !== 'Workstream' && !isInTrash(item),
    run: (items) => chooseWorkstream(items, named(items)),
  },
  area: {
    label: 'Set the area',
    icon: AREA_ICONS.work,
    keys: ['Shift+a'],
    applies: (item) => !isInTrash(item),
    run: chooseArea,
  },
  star: {
    label: 'Star or unstar',
    icon: Star,
    keys: ['f'],
    single: true,
    applies: (item) => !isInTrash(item),
    run: ([item]) => item && act('items.update', { id: item.id, starred: !item.starred }),
  },
  toTodo: {
    label: 'Turn into a todo',
    icon: CircleCheck,
    keys: ['Shift+k'],
    partial: true,
    applies: (item) => isOpen(item) && item.kind === 'reminder',
    run: (items) => changeKind(items.filter(isOpen), 'todo'),
  },
  toReminder: {
    label: 'Turn into a reminder',
    icon: Bell,
    keys: ['Shift+k'],
    partial: true,
    applies: canBeReminder,
    run: (items) => changeKind(items.filter(canBeReminder), 'reminder'),
  },
} satisfies Record<string, ItemAction>;
