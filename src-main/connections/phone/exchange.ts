// The work that reads every record or task. The app runs each of these in a worker, and hands it the password.
import type { CheckedInput, Output } from '../../../src-shared/contract';
import type { Core } from '../../kernel/core/core';
import { sendAlarms } from './alarm-events';
import { planOf } from './choose';
import { blockedBy, serverVersion, storeVersion } from './outcome';
import { previewOf } from './preview';
import { runRound } from './round';
import { findChanges, keyOf } from './send';
import { withServer } from './sign-in';
import { liveTaskLists, needAccount, phoneHealth } from './state';

export const survey = (core: Core, input: CheckedInput<'phone.survey'>): Promise<Output<'phone.survey'>> =>
  withServer(core, input, async (dav) => ({
    url: input.url,
    user: input.user,
    ...(await previewOf(core, dav, await planOf(core, dav, input))),
  }));

export async function exchange(
  core: Core,
  { password, onlyToSend, ...input }: CheckedInput<'phone.exchange'>,
): Promise<Output<'phone.exchange'>> {
  const { store } = core;
  const account = needAccount(store);
  const { areas, alarms: calendar } = account;
  const choice = { areas, taskLists: liveTaskLists(store, account) };
  const refusals = new Map(input.refusals);

  // Only the server knows which alarms it has, and an answer in Approvals may have released missing tasks.
  if (onlyToSend && !calendar && phoneHealth(store).remedy !== 'upload') {
    const here = storeVersion(core);
    if (findChanges(core, choice).every((change) => refusals.has(keyOf(change))))
      return { outcome: null, refusals: input.refusals, here };
  }

  const result = await withServer(core, { ...account, password }, async (dav) => {
    const { here, listings, ...tasks } = await runRound(core, dav, choice, refusals);
    if (!calendar) return { outcome: tasks, here, there: serverVersion(listings) };
    const { sent, problem, listing } = await sendAlarms({ dav, store, now: core.clock(), areas, calendar });
    const outcome = { ...tasks, sent: tasks.sent + sent, problem: tasks.problem ?? problem };
    // After alarms have been written, their listing is out of date and the next round reads it again.
    return { outcome, here, there: sent === 0 ? serverVersion([...listings, listing]) : undefined };
  }).catch((error: unknown) => ({ outcome: blockedBy(core, error) }));
  return { ...result, refusals: [...refusals] };
}
