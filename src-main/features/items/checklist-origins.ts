import { oneLine } from '../../../src-shared/text';
import { originMaker } from '../../formats/common/bundle';
import { lineOriginMaker, readObsidianLine } from '../../formats/markdown/obsidian-line';
import { items } from '../../kernel/records/items';
import { updatesOf } from '../../kernel/store/journal';
import type { Store } from '../../kernel/store/store';

/**
 * A step of the upgrade. The first release took a checklist's whole line for a todo's title and origin, whereas
 * the fields of Obsidian Tasks are now left out. A todo gets the origin that its line has now.
 */
export function renewChecklistOrigins(store: Store): void {
  const originOf = lineOriginMaker();
  for (const item of items.where(store, `origin GLOB 'checklist:*' ORDER BY id`)) {
    const edits = updatesOf(store, items.name, items.findKey(store, item.id));
    const imported = Object.assign(
      { description: item.description, done: item.done },
      ...edits.map(({ old }) => old),
    ) as Pick<typeof item, 'description' | 'done'>;
    if (!item.origin?.startsWith(originMaker('checklist')(oneLine(imported.description).toLowerCase())))
      continue;
    const line = readObsidianLine(imported.description);
    store.runUnjournalled('UPDATE items SET origin = :origin WHERE uid = :uid', {
      uid: item.uid,
      origin: originOf(line, line.fields.has('repeat') && imported.done !== null),
    });
  }
}
