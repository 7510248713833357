import { isAbsolute } from 'node:path';
import { messageOf } from '../../../src-shared/errors';
import { plural } from '../../../src-shared/text';
import type { Checkout } from './choose-checkout';
import type { Clone, Remote } from './clone';
import { NO_HOOKS, type Source } from './refs';

const newRemotes = (clone: Clone, source: Source | null): Remote[] =>
  [...new Set([clone.remote, source?.remote])].flatMap((remote) => (remote?.isNew ? [remote] : []));

const nameOf = ({ from }: Source) => from.replace(/^refs\/(?:heads\/)?/, '');

/** Only a folder is named, because an address on a host may hold a token. */
const describeRemote = ({ name, repository, address }: Remote) =>
  `Add the remote ${name}, for ${repository}${isAbsolute(address) ? ` at ${address}` : ''}.`;

/** What `makeCheckout` will do, for the user to agree to. */
export function describeCheckout(clone: Clone, { path, branch, makes, source }: Checkout): string[] {
  const start = source ? nameOf(source) : 'the commit that the clone has checked out';
  return [
    ...newRemotes(clone, source).map(describeRemote),
    ...(source ? [`Fetch ${nameOf(source)} from ${source.remote.name} in ${clone.path}.`] : []),
    {
      nothing: `Use ${path} as it is, where ${branch} is checked out.`,
      worktree: `Make the worktree ${path} for your branch ${branch}.`,
      'branch-and-worktree': `Make the worktree ${path} on a new branch ${branch}, starting at ${start}.`,
    }[makes],
  ];
}

/** Returns a warning if the fetch failed and the work can start without it. */
async function fetchSource({ git }: Clone, { makes }: Checkout, source: Source): Promise<string[]> {
  try {
    await git.run(
      ...NO_HOOKS,
      'fetch',
      '--no-tags',
      '--refmap=',
      '--',
      source.remote.name,
      `+${source.from}:${source.into}`,
    );
    return [];
  } catch (error) {
    const isNeeded = makes === 'branch-and-worktree';
    if (isNeeded && !(await git.ask('rev-parse', '--verify', '--quiet', source.into))) throw error;
    return [`The fetch failed, so the branch may be out of date: ${messageOf(error)}`];
  }
}

/** Fetches, and makes what is missing. It never moves a branch or changes a checkout that exists. */
export async function makeCheckout(clone: Clone, checkout: Checkout, isPull: boolean): Promise<string[]> {
  const { git } = clone;
  const { path, branch, makes, source } = checkout;
  for (const { name, address } of newRemotes(clone, source))
    await git.run('remote', 'add', '--', name, address);
  const warnings = [...checkout.warnings, ...(source ? await fetchSource(clone, checkout, source) : [])];

  // git still lists a worktree whose folder is gone, and keeps its path and its branch for it unless forced.
  const isKept = clone.worktrees.some(
    (each) => !each.exists && (each.path === path || each.branch === branch),
  );
  const force = isKept ? ['--force', '--force'] : [];
  const add = (...args: string[]) => git.run(...NO_HOOKS, 'worktree', 'add', ...force, ...args);
  if (makes === 'worktree') await add('--', path, branch);
  if (makes === 'branch-and-worktree')
    await add('--no-track', '-b', branch, '--', path, source?.into ?? 'HEAD');
  if (!source || !isPull) return warnings;

  if (makes === 'branch-and-worktree') {
    await git.run('config', '--', `branch.${branch}.remote`, source.remote.name);
    await git.run('config', '--', `branch.${branch}.merge`, source.from);
  }
  const behind = Number(await git.ask('rev-list', '--count', `refs/heads/${branch}..${source.into}`, '--'));
  if (behind > 0)
    warnings.push(`${branch} is ${plural(behind, 'commit')} behind the pull request. Pull to catch up.`);
  return warnings;
}
