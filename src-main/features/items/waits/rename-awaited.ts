import type { Store } from '../../../kernel/store/store';

/** Where a todo's id stands in the JSON of another's condition, and of its evidence. */
const PLACES = {
  wait: (id: string) => `"on":"${id}"`,
  wait_state: (id: string) => `"evidence":"${id} `,
};

/** The journal holds that JSON as a string inside JSON. */
const asJournalled = (json: string) => json.replaceAll('"', '\\"');

/** Makes the waits for a renumbered todo name its new id, in the journal too, so that Undo still works. */
export function renameAwaited(store: Store, from: string, to: string): void {
  const replace = (table: string, column: string, texts: { from: string; to: string }) =>
    store.runUnjournalled(
      `UPDATE ${table} SET ${column} = replace(${column}, :from, :to) WHERE instr(${column}, :from)`,
      texts,
    );
  for (const [column, place] of Object.entries(PLACES)) {
    replace('todos', column, { from: place(from), to: place(to) });
    for (const side of ['old', 'new'])
      replace('changes', side, { from: asJournalled(place(from)), to: asJournalled(place(to)) });
  }
}
