import { ITEM_PREFIXES, kindOfId, type Item, type ItemKind } from '../../../src-shared/records';
import { itemSchema } from '../../../src-shared/records/item-schema';
import { beginsWait } from '../../../src-shared/rules/move';
import { statesNewWait } from '../../../src-shared/rules/waiting';
import { nextInBlock } from '../store/computer';
import { countFrom, countOn } from '../store/ids';
import { editedSteps, firstSteps } from '../steps/step-ids';
import type { Key, Row, Store } from '../store/store';
import { numberIn, RecordTable } from '../store/table';
import { strayNumbers } from './folder-state';

/** The first nearly always answers, in a tenth of the time that one query for all of them takes. */
const KEY_LOOKUPS = [
  ...['public_id', 'former_id', 'alias'].map((column) => `SELECT id FROM items WHERE ${column} = :id`),
  'SELECT items.id FROM other_ids JOIN items USING (uid) WHERE other_ids.id = :id',
];

function spend(store: Store, id: string): string {
  const prefix = ITEM_PREFIXES[kindOfId(id)];
  const number = numberIn(id, prefix);
  if (number === null) throw new Error(`${id} is not the id of an item.`);
  countFrom(store, prefix, number);
  return id;
}

/**
 * An item's id is the column `public_id`, from which SQLite derives the columns `kind` and `number`. Its row key
 * never changes and is never shown.
 */
export class ItemTable extends RecordTable<Item> {
  readonly idSql = 'public_id';

  constructor() {
    super(itemSchema);
  }

  owns(id: string): boolean {
    return numberIn(id, ITEM_PREFIXES[kindOfId(id)]) !== null;
  }

  /** An item is found by its id, the id that it had as the other kind, its alias, or an id from another computer. */
  findKey(store: Store, id: string): Key | null {
    for (const sql of KEY_LOOKUPS) {
      const found = store.get<{ id: Key }>(sql, { id });
      if (found) return found.id;
    }
    return null;
  }

  nextId(store: Store, like: string): string {
    return this.nextOfKind(store, kindOfId(like));
  }

  /** Each prefix has a counter of its name, and the row keys have the table's. */
  private nextOfKind(store: Store, kind: ItemKind): string {
    const prefix = ITEM_PREFIXES[kind];
    const stray = strayNumbers(store, prefix);
    const isStray = (id: string) => stray.includes(numberIn(id, prefix) ?? 0);
    let number = nextInBlock(store, prefix, (id) => isStray(id) || this.isTaken(store, id));
    if (number === undefined) {
      do number = countOn(store, prefix);
      while (stray.includes(number));
    }
    return spend(store, `${prefix}-${number}`);
  }

  /** An item that Undo has deleted is left out, because it has no id any more. */
  touched(store: Store): string[] {
    const keys = JSON.stringify([...(store.entry.touched.get(this.name) ?? [])]);
    return store
      .all<{ id: string }>(
        'SELECT public_id AS id FROM json_each(:keys) CROSS JOIN items ON items.id = value',
        { keys },
      )
      .map(({ id }) => id);
  }

  protected identityOf(row: Row): Partial<Item> {
    const id = row.public_id as string;
    return { id, kind: kindOfId(id) };
  }

  protected identify(store: Store, { id, formerId, kind = 'todo' }: Partial<Item>): Row {
    if (formerId) spend(store, formerId);
    return {
      id: countOn(store, this.name),
      public_id: id === undefined ? this.nextOfKind(store, kind) : spend(store, id),
    };
  }

  protected override complete<Values extends { uid?: string }>(given: Values): Values {
    const item = super.complete(given) as Values & Item;
    return { ...item, checklist: firstSteps(item.uid, item.checklist) };
  }

  /**
   * Every step gets an id, and a wait that the change begins gets its time. Setting or clearing the date of a snooze
   * also ends a snooze until activity.
   */
  override update(store: Store, id: string, patch: Partial<Item>): Item {
    const before = this.need(store, id);
    if (before.titleWaitEnded && statesNewWait(before.description, patch.description ?? before.description))
      patch = { ...patch, titleWaitEnded: false };
    const given = Object.fromEntries(Object.entries(patch).filter(([, value]) => value !== undefined));
    const bringsTime = patch.waitStatedAt && patch.waitStatedAt !== before.waitStatedAt;
    return super.update(store, id, {
      ...(patch.snoozedUntil !== undefined && { snoozedUntilActivity: false }),
      ...patch,
      ...(!bringsTime && beginsWait(before, { ...before, ...given }) && { waitStatedAt: store.entry.at }),
      checklist: patch.checklist && editedSteps(before.checklist, patch.checklist),
    });
  }

  /** Gives an item the id of the other kind: the one that it had before, or else a new one. */
  changeKind(store: Store, { id, formerId }: Item, kind: ItemKind): Item {
    return this.updateColumns(store, id, {
      public_id: formerId ?? this.nextOfKind(store, kind),
      former_id: id,
    });
  }

  /** Gives an item another id of its kind, which must be free. The old one no longer finds it. */
  renumber(store: Store, id: string, newId: string): Item {
    return this.updateColumns(store, id, { public_id: spend(store, newId) });
  }
}
