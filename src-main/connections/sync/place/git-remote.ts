import { setTimeout as sleep } from 'node:timers/promises';
import { AppError } from '../../../../src-shared/errors';
import { causeOf } from '../../../platform/system-errors';
import { BRANCH, Clone, type Entry } from './git-clone';
import { isKeyFile, isSyncFile } from './names';
import type { Location, NewFile, Storage } from './storage';

const PUSH_ATTEMPTS = 8;

interface Branch {
  tip: string | null;
  entries: Entry[];
}

const isOwn = ({ type, name }: Entry): boolean => type === 'blob' && isSyncFile(name);

const holds = (entries: Entry[], { name }: Entry): boolean => entries.some((entry) => entry.name === name);

/** Git refused, as opposed to being stopped or taking too long. */
const isRefusal = (error: unknown): boolean => !(error instanceof AppError && error.code === 'unavailable');

async function download(clone: Clone, ownTip: string | null, remoteTip: string): Promise<Branch> {
  const before = await clone.entries(ownTip);
  if (ownTip === remoteTip) return { tip: ownTip, entries: before };
  const tip = await clone.fetch();
  const entries = await clone.entries(tip);
  if (!before.every((entry) => holds(entries, entry))) await clone.prune();
  return { tip, entries };
}

async function readBranch(clone: Clone): Promise<Branch> {
  const ownTip = await clone.open();
  const remoteTip = await clone.remoteTip();
  if (!remoteTip) return { tip: null, entries: [] };
  return download(clone, ownTip, remoteTip).catch(async (error: unknown) => {
    if (!isRefusal(error)) throw error;
    // The remote has just answered, so the clone is likely at fault. A crash may have left it locked or damaged.
    await clone.reset();
    return download(clone, null, remoteTip);
  });
}

/** Returns the branch as the push left it. */
async function publish(clone: Clone, opened: Branch, files: NewFile[], removed: string[]): Promise<Branch> {
  let branch = opened;
  let mayReplaceHistory = removed.length > 0;
  for (let attempt = 1; ; attempt++) {
    const added: Entry[] = [];
    for (const { name, content } of files) added.push(await clone.add(name, content));
    const entries = [
      ...branch.entries.filter((old) => !removed.includes(old.name) && !holds(added, old)),
      ...added,
    ];
    // The history of a file that somebody else has put on the branch is not Tend's to drop.
    const replacesHistory = mayReplaceHistory && entries.every(isOwn);
    const tip = await clone.commit(entries, replacesHistory ? null : branch.tip);
    try {
      await clone.push(tip, branch.tip);
      return { tip, entries };
    } catch (error) {
      if (!isRefusal(error) || attempt === PUSH_ATTEMPTS) throw error;
      await sleep(Math.random() * 50 * attempt);
      const latest = await readBranch(clone);
      if (latest.tip === branch.tip) {
        // No other computer came first, so the remote's own rules refused. They may forbid only forced pushes.
        if (!replacesHistory) throw error;
        mayReplaceHistory = false;
      }
      if (!opened.entries.filter(isKeyFile).every((key) => holds(latest.entries, key))) {
        throw new Error(`its branch ${BRANCH} was replaced meanwhile`, { cause: error });
      }
      branch = latest;
    }
  }
}

export async function openRemote(address: string, location: Location): Promise<Storage> {
  const explain = (error: unknown): never => {
    // The user's git configuration may rewrite the address to one with a password.
    const cause = causeOf(error).replace(/(?<=:\/\/)\S*@/g, '');
    throw new AppError(
      'unavailable',
      `Sync cannot use ${address}: ${cause}. Check the address and the network, and that git can push there without asking for a password.`,
    );
  };
  const clone = new Clone(address, location);
  let branch = await readBranch(clone).catch(explain);
  if (branch.entries.length > 0 && !branch.entries.some(isOwn)) {
    throw new AppError(
      'conflict',
      `${address} has a branch ${BRANCH} that is not Tend’s. Rename that branch, or choose another repository.`,
    );
  }
  return {
    shown: address,
    container: `its branch ${BRANCH}`,
    files: branch.entries.filter(isOwn).map(({ name, bytes }) => ({ name, bytes })),
    async read(name) {
      const entry = branch.entries.find((entry) => entry.name === name);
      if (!entry) return null;
      return clone.read(entry).catch(async (error: unknown) => {
        if (isRefusal(error)) await clone.discard();
        return explain(error);
      });
    },
    prepare: () => Promise.resolve(),
    async write(added, removed) {
      branch = await publish(clone, branch, added, removed).catch(explain);
      // The push has succeeded, so trouble with the clone must not look like a failed write.
      try {
        if (branch.tip) await clone.moveTo(branch.tip);
        if (removed.length > 0) await clone.prune();
      } catch {
        await clone.discard();
      }
    },
  };
}
