// The names in a clone, and what its remotes hold. Nothing here changes a ref.
import { devNull } from 'node:os';
import { linesOf, type Clone, type Remote } from './clone';

/** A clone may keep its hooks among its files, where a pull request could have replaced them. */
export const NO_HOOKS = ['-c', `core.hooksPath=${devNull}`];

/** A ref of the remote, and the ref in the clone that it is fetched into. */
export interface Source {
  remote: Remote;
  from: string;
  into: string;
}

export const branchesOf = ({ refs }: Clone): string[] =>
  refs.flatMap((ref) => /^refs\/heads\/(.+)/.exec(ref)?.[1] ?? []);

/** Git keeps refs as files, so `fix` cannot exist beside `fix/dns`, nor on most systems beside `Fix`. */
function clashes({ refs }: Clone, ref: string): boolean {
  const folder = `${ref.toLowerCase()}/`;
  return refs.some((other) => {
    const otherFolder = `${other.toLowerCase()}/`;
    return other !== ref && (otherFolder.startsWith(folder) || folder.startsWith(otherFolder));
  });
}

export const canMakeBranch = (clone: Clone, name: string): boolean =>
  !branchesOf(clone).includes(name) && !clashes(clone, `refs/heads/${name}`);

/** The name itself, and then the name with -2, -3 and so on. */
export function* numbered(name: string): Generator<string, never> {
  for (let number = 1; ; number++) yield number === 1 ? name : `${name}-${number}`;
}

export function firstNumbered(name: string, isFree: (name: string) => boolean): string {
  const names = numbered(name);
  for (;;) {
    const { value } = names.next();
    if (isFree(value)) return value;
  }
}

export const isNumbered = (text: string, name: string): boolean =>
  text.startsWith(name) && /^(?:-\d+)?$/.test(text.slice(name.length));

function sourceOf(clone: Clone, remote: Remote, from: string, name: string): Source {
  const usual = `refs/remotes/${remote.name}/${name}`;
  const spare = `refs/remotes/tend-${remote.name}/${name.replaceAll('/', '-')}`;
  return { remote, from, into: clashes(clone, usual) ? spare : usual };
}

export const branchSource = (clone: Clone, remote: Remote, branch: string): Source =>
  sourceOf(clone, remote, `refs/heads/${branch}`, branch);

export const pullSource = (clone: Clone, remote: Remote, number: number): Source =>
  sourceOf(clone, remote, `refs/pull/${number}/head`, `pr/${number}`);

const placeOf = ({ name, address, isNew }: Remote) => (isNew ? address : name);

/** The commit of each of these refs that the remote has, or null if it cannot be reached. */
export async function remoteCommits({ git }: Clone, remote: Remote, refs: string[]) {
  const listing = await git.ask('ls-remote', '--', placeOf(remote), ...refs);
  if (listing === null) return null;
  return new Map(linesOf(listing).map((line) => line.split('\t').toReversed() as [string, string]));
}

/** The default branch can be renamed or replaced at any time, so what the clone remembers is only for offline. */
export async function defaultBranch({ git }: Clone, remote: Remote): Promise<string | null> {
  const asked = await git.ask('ls-remote', '--symref', '--', placeOf(remote), 'HEAD');
  const known = await git.ask('symbolic-ref', '--quiet', `refs/remotes/${remote.name}/HEAD`);
  return (
    /^ref: refs\/heads\/(\S+)/.exec(asked ?? '')?.[1] ??
    known?.slice(`refs/remotes/${remote.name}/`.length) ??
    null
  );
}

/** Fetches the commits of these refs so that they can be compared, and gives them no name. */
export const downloadCommits = ({ git }: Clone, remote: Remote, refs: string[]) =>
  git.ask(
    ...NO_HOOKS,
    'fetch',
    '--no-tags',
    '--no-recurse-submodules',
    '--refmap=',
    '--',
    placeOf(remote),
    ...refs,
  );
