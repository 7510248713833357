import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app.js';

test('a list says where an item’s row is, in every order and under every filter', async () => {
  const { run } = await openTestApp();
  const ids = Array.from({ length: 24 }, (_, at) => {
    const due = at % 3 ? `2027-03-${String(5 + (at % 11)).padStart(2, '0')}` : null;
    run('items.add', { description: `${at % 2 ? 'Pay' : 'Call'} ${99 - at}`, priority: `P${at % 6}`, due });
    return `TODO-${at + 1}`;
  });
  run('items.complete', { ids: ids.slice(0, 4) });
  run('items.remove', { ids: ids.slice(4, 6) });
  for (const sort of ['priority', 'due', 'newest', 'title', 'type'])
    for (const filter of [{}, { show: 'all' }, { show: 'due-soon' }, { text: 'pay' }]) {
      const listed = run('todos.list', { sort, ...filter }).rows.map(({ id }) => id);
      expect(listed.length).toBeGreaterThan(3);
      for (const locate of [...ids, 'TODO-99'])
        expect(run('todos.list', { sort, ...filter, limit: 0, locate }).located).toBe(
          listed.includes(locate) ? listed.indexOf(locate) : null,
        );
    }
});
