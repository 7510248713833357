// A Windows toast outlives Tend, and a press on it reports only its tag. So the tag names the item.
import type { Alert } from '../../../../src-shared/rules/views';
import { digest } from '../../../platform/digest';

type AlertItem = NonNullable<Alert['item']>;

/** A press starts Tend on its default data folder, where the same id may be another item. */
const folderMark = (home: string) => digest(home).slice(0, 8);

export const toastTag = (home: string, { kind, id }: AlertItem): string =>
  `${folderMark(home)}.${kind}.${id}`;

/** Reads arguments such as `type=action&action=0&tag=…`. Null when they name no item of this data folder. */
export function itemOfToast(home: string, activation: string): AlertItem | null {
  const [mark, kind, id] = new URLSearchParams(activation).get('tag')?.split('.') ?? [];
  return mark === folderMark(home) && id && (kind === 'todo' || kind === 'reminder') ? { kind, id } : null;
}
