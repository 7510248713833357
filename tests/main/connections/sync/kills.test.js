import { once } from 'node:events';
import { watch } from 'node:fs';
import { expect, test } from 'vitest';
import { commandLine } from '../../../support/cli';
import { PASSPHRASE } from '../../../support/sync-model/computers';
import { openNetwork } from '../../../support/sync-model/open-network';

test('`tend sync` loses nothing when it is killed as it writes to the store or the place', async () => {
  const { network, a, b, settle } = await openNetwork();
  const tend = commandLine(b.home, { env: { TEND_SYNC_PASSPHRASE: PASSPHRASE } });
  const titles = [];
  const signals = [];
  for (const [folder, changes] of [
    [b.home, 3],
    [b.place, 1],
    [b.home, 12],
    [b.place, 3],
  ]) {
    for (const computer of [a, b]) {
      for (let count = 0; count < 30; count++) {
        titles.push(`Todo ${titles.length}`);
        computer.add(titles.at(-1));
      }
    }
    await a.sync();
    network.service.exchange();

    const child = tend.start('sync');
    let seen = 0;
    const watcher = watch(folder, { recursive: true }, () => ++seen === changes && child.kill('SIGKILL'));
    const [, signal] = await once(child, 'close');
    watcher.close();
    signals.push(signal);
  }
  expect(signals).toContain('SIGKILL');
  await settle();
  expect(a.titles()).toEqual(titles.sort());
});
