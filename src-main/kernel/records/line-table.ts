import type { Row, Store } from '../store/store';
import { Table } from '../store/table';

/** Lines arrive from other computers in any order, so their numbers say nothing about which came last. */
export const LATEST_LINE_FIRST = 'sequence DESC, uid DESC';

/** The lines of the Logbook or of the sweep's log. */
export class LineTable<T extends { id: string; sequence: number }> extends Table<T> {
  /** A new line comes after every line that this computer has, even if its clock is behind. */
  protected override newRow(store: Store, values: Partial<T>, toUid: (id: string) => string): Row {
    const last = store.get<{ last: number | null }>(`SELECT max(sequence) AS last FROM ${this.name}`)?.last;
    const sequence = values.sequence || Math.max(Date.parse(store.entry.at), (last ?? 0) + 1);
    return super.newRow(store, { ...values, sequence }, toUid);
  }
}
