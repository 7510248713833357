import { expect, test } from 'vitest';
import { saveFolderState } from '../../../../src-main/kernel/records/folder-state';
import { HEAD, openWithFolder } from '../../../support/folder';

test('writing only the changed rows gives the file that writing them all does', async () => {
  const app = await openWithFolder({
    'TODO.md': `${HEAD}| TODO-1 | See TODO-2 | General | | P2 | | |\n\nMy text\n`,
  });
  await app.follow();
  let seed = 7;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  for (let step = 0; step < 40; step++) {
    const live = app.todos().map((row) => `TODO-${parseInt(row)}`);
    const id = live[below(live.length || 1)];
    const change = id ? below(6) : 0;
    if (change < 3) app.add(`After ${id} | café`);
    else if (change === 3) app.run('items.complete', { ids: [id] });
    else if (change === 4) app.run('items.update', { id, description: `Step ${step}` });
    else app.run('items.remove', { ids: [id] });
    if (below(4) === 0) await app.call('history.undo');
    if (below(3) === 0) continue;
    await app.sync();
    const patched = app.read();
    await saveFolderState(app.core, { shown: null });
    await app.sync();
    expect(app.read()).toBe(patched);
  }
});

test('the row of a todo that was deleted for good between two passes goes', async () => {
  const app = await openWithFolder();
  const [gone, kept] = [app.add('Gone'), app.add('Kept')];
  await app.follow();
  app.run('items.remove', { ids: [gone] });
  await app.call('trash.empty');
  app.run('items.complete', { ids: [kept] });
  await app.sync();
  expect(app.read()).not.toContain('Gone');
});
