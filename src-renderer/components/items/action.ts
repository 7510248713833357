import type { LucideIcon } from 'lucide-react';
import type { ItemView } from '../../../src-shared/rules/views';
import { isClosed } from '../../../src-shared/rules/views/item';
import type { Command } from '../../ui/keyboard/commands';

export interface ItemAction {
  label: string;
  icon: LucideIcon;
  /** The first is the one shown. */
  keys: string[];
  applies: (item: ItemView) => boolean;
  run: (items: ItemView[]) => unknown;
  /** Makes no sense for several items at once. */
  single?: boolean;
  /** It is offered when it suits any of the selected items, and leaves the others as they are. */
  partial?: boolean;
  keyOnly?: Command['keyOnly'];
  synonyms?: Command['synonyms'];
}

export const isOpen = (item: ItemView) => !isClosed(item) && !item.trashedAt;
