import { expect, test } from 'vitest';
import { openWithFolder } from '../../../support/folder.js';

test('with the watcher on, an edit is taken in by the very next call, whatever Tend itself is writing', async () => {
  const { core, follow, add, append, call, sync, todos } = await openWithFolder();
  core.scheduler.start();
  add('First');
  await follow();
  for (let round = 1; round <= 8; round++) {
    add(`Own ${round}`);
    await sync();
    if (round % 2) await call('folder.takeInEdits', {}, 'file');
    append('TODO.md', `| | Outside ${round} | General | | P2 | | |\n`);
    await call('folder.takeInEdits', {}, 'file');
    expect(todos().join()).toContain(`Outside ${round}`);
  }
});
