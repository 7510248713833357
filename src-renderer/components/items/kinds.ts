import { Bell, CircleCheck } from 'lucide-react';
import type { ItemKind } from '../../../src-shared/records';
import type { ItemView } from '../../../src-shared/rules/views';
import { act } from '../../ui/act';
import { idsOf, named } from './subjects';

export const KIND_ICONS = { todo: CircleCheck, reminder: Bell };

const MOST_IDS_IN_TOAST = 5;

function changedText(changed: ItemView[], kind: ItemKind): string {
  const ids = idsOf(changed).slice(0, MOST_IDS_IN_TOAST).join(', ');
  if (changed.length === 1) return `${named(changed)} is now the ${kind} ${ids}`;
  return `${named(changed)} are now ${kind}s: ${ids}${changed.length > MOST_IDS_IN_TOAST ? ', …' : ''}`;
}

export function changeKind(items: ItemView[], kind: ItemKind) {
  const ids = idsOf(items.filter((item) => item.kind !== kind));
  return act('items.changeKind', { ids, kind }, (changed) => changedText(changed, kind));
}
