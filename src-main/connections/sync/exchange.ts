// The work that needs age and Automerge. The app runs each of these in a worker, and hands it the key.
import type { CheckedInput, Output } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { Core } from '../../kernel/core/core';
import { savedComputer } from '../../kernel/store/computer';
import { digest } from '../../platform/digest';
import { join, previewJoin } from './join';
import { checkNewPassphrase, createPlace, openPlace } from './place/open';
import type { Place } from './place/place';
import { untilSoonAfterQuit } from '../rounds/quitting';
import { runRound } from './round';
import { syncAccount } from './status';

type Access = CheckedInput<'sync.exchange'>;

function withAccess<T>(
  core: Core,
  { address, key }: Access,
  work: (access: Parameters<typeof openPlace>[0]) => Promise<T>,
): Promise<T> {
  const { home, env } = core;
  return untilSoonAfterQuit(core, (signal) => work({ address, home, env, signal, ...key }));
}

/** A key shows that another computer uses the place. Joining before its records are here would clash with their ids. */
function checkArrived({ store }: Core, place: Place): void {
  if (place.files.length > 0 || savedComputer(store) || store.count('items') === 0) return;
  throw new AppError(
    'unavailable',
    'Another computer has set this place up, but its records have not arrived yet. Try again when they have. If no other computer uses it, choose another place.',
  );
}

export const lookInPlace = (
  core: Core,
  input: CheckedInput<'sync.openPlace'>,
): Promise<Output<'sync.openPlace'>> =>
  withAccess(core, input, async (access) => {
    const opened = await openPlace(access);
    if (opened) checkArrived(core, opened.place);
    else checkNewPassphrase(input.key.passphrase);
    const preview = input.withPreview ? await previewJoin(core, opened?.place ?? null) : null;
    return { keys: opened?.keys ?? null, preview };
  });

export const joinPlace = (core: Core, input: Access): Promise<Output<'sync.joinPlace'>> =>
  withAccess(core, input, async (access) => {
    const opened = await openPlace(access);
    if (opened) checkArrived(core, opened.place);
    const { place, keys } = opened ?? (await createPlace(access));
    return { keys, ...(await join(core, place, input.address)) };
  });

export const exchange = (core: Core, input: Access): Promise<Output<'sync.exchange'>> =>
  withAccess(core, input, async (access) => {
    const opened = await openPlace(access);
    const { keyDigests = [] } = syncAccount(core.store) ?? {};
    if (!opened) {
      throw new AppError(
        'conflict',
        `${input.address} no longer holds Tend’s files. Nothing was removed here. If it is on a drive or a service, check that. To upload everything anew, connect again.`,
      );
    }
    // A process that has only the passphrase would open any place that uses it, even one whose ids mean other records.
    if (keyDigests.length > 0 && !opened.keys.some((key) => keyDigests.includes(digest(key)))) {
      throw new AppError(
        'conflict',
        `${input.address} was replaced since this computer connected. Nothing was removed here. To merge with what it holds now, connect again.`,
      );
    }
    return { keys: opened.keys, ...(await runRound(core, opened.place)) };
  });
