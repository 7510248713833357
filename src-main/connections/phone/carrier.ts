// Of several synced computers, one carries the phone.
import type { Carrier } from '../../../src-shared/contract/phone';
import { PHONE_CARRIER } from '../../../src-shared/records/settings';
import type { Core } from '../../kernel/core/core';
import { settings } from '../../kernel/records/settings';
import { computerFingerprint } from '../../platform/computer';
import { listComputers, syncState } from '../sync/state';
import { releaseHeld } from './held';
import { keepLinksIn, listsRead } from './links';
import { otherCarrier } from './state';

/** The header of a write that Activity does not show. */
export const UNLISTED = { command: 'phone.connect', action: '', actor: 'system' } as const;

export const setCarrier = (core: Core, value: Carrier): Promise<unknown> =>
  core.write({ ...UNLISTED, action: 'Changed settings' }, ({ store }) =>
    settings.put(store, { id: PHONE_CARRIER, value }),
  );

export function claim(core: Core): Promise<unknown> {
  const name = listComputers(core.store).find(({ isThis }) => isThis)?.name ?? 'Another computer';
  return setCarrier(core, { computer: computerFingerprint(core.home), name });
}

/** While another computer carries the phone, what this one knew of the tasks goes out of date. */
export async function forgetLinks(core: Core): Promise<void> {
  const { store } = core;
  if (listsRead(store).length + store.count('phone_links') === 0) return;
  await core.write(UNLISTED, (context) => {
    keepLinksIn(store, []);
    releaseHeld(context);
  });
}

/** Makes this the computer that carries the phone. It first fetches what the other has done, if it can. */
export async function carry(core: Core): Promise<void> {
  const sync = () => core.call('sync.run', {}, 'phone').catch(() => null);
  if (!syncState(core.store)) return;
  await sync();
  if (otherCarrier(core)) await forgetLinks(core);
  await claim(core);
  await sync();
}
