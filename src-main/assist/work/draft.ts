// The draft pull request that Tend offers for a todo's branch, and the commit and push that it may need first.
import { isDeepStrictEqual } from 'node:util';
import type { CheckedInput } from '../../../src-shared/contract';
import type { DraftPull, WorktreeStatus } from '../../../src-shared/contract/working';
import { AppError } from '../../../src-shared/errors';
import type { Item } from '../../../src-shared/records';
import { labelOf } from '../../../src-shared/rules/label';
import { plural } from '../../../src-shared/text';
import type { Core } from '../../kernel/core/core';
import type { Git } from '../../platform/git';
import { gitIn, listRemotes, type Remote } from './clone';
import { readSaved, save, type SavedWorktree } from './setup';
import { CHANGED_SINCE } from './start';
import { issueOf, mergedBranches, repositoryOf } from './target';

const MOST_FILES_NAMED = 10;

function needsPull(core: Core, todo: Item, { base, drafted }: SavedWorktree, branch: string): boolean {
  if (todo.done || todo.trashedAt || todo.type === 'PR' || todo.type === 'Review') return false;
  if (todo.observed?.pulls.some(({ mine, state }) => mine && state === 'open')) return false;
  const merged = mergedBranches(todo, core.query('github.details', { id: todo.id }, 'user').pulls);
  return ![base, drafted, ...merged].includes(branch);
}

/** A todo without an issue goes by its clone's remote, which has to be on the connected GitHub. */
function repositoryFor(core: Core, todo: Item, remote: Remote | undefined): string | null {
  const issue = issueOf(todo);
  if (issue) return `${issue.owner}/${issue.repo}`;
  const host = /^(?:\w+:\/\/)?(?:[^/@]+@)?([^/:]+)/.exec(remote?.address ?? '')?.[1]?.toLowerCase();
  return (host === core.query('github.status', {}, 'user').host && remote?.repository) || null;
}

/** Someone who works from a fork has it as `origin`, unless they have told git otherwise. */
async function pushRemote(git: Git, remotes: Remote[], branch: string, into: string) {
  const chosen =
    (await git.ask('config', `branch.${branch}.pushRemote`)) ??
    (await git.ask('config', 'remote.pushDefault'));
  return [chosen, 'origin', into].flatMap((name) => remotes.filter((remote) => remote.name === name))[0];
}

async function uncommittedFiles(git: Git): Promise<string[]> {
  const listing = await git.run('status', '--porcelain', '-z', '--no-renames', '--untracked-files=all');
  return listing.split('\0').flatMap((entry) => entry.slice(3) || []);
}

function commitStep(files: string[]): string {
  const rest = files.length > MOST_FILES_NAMED ? ` and ${files.length - MOST_FILES_NAMED} more` : '';
  return `Commit ${plural(files.length, 'file')}: ${files.slice(0, MOST_FILES_NAMED).join(', ')}${rest}.`;
}

/** It reads only the clone. */
async function findOffers(core: Core, todo: Item, saved: SavedWorktree, branch: string) {
  const { remote, base } = saved;
  if (!remote || !base || !needsPull(core, todo, saved, branch)) return {};
  const git = gitIn(core, saved.path);
  const remotes = await listRemotes(git);
  const into = remotes.find(({ name }) => name === remote);
  const repository = repositoryFor(core, todo, into);
  if (!repository) return {};
  const issue = issueOf(todo);
  const draftFrom = ({ repository: from }: Remote): DraftPull => ({
    id: todo.id,
    repository,
    head: branch,
    ...(from &&
      from !== (issue ? repositoryOf(issue) : repository) && {
        head: `${from.split('/')[0]}:${branch}`,
        fork: from,
      }),
    base,
    title: labelOf(todo).title,
    body: issue ? `${todo.type === 'Issue' ? 'Closes' : 'Part of'} #${issue.number}` : '',
  });
  const isAhead = async (from: string, to: string) =>
    Boolean(await git.ask('rev-list', '-1', `${from}..${to}`, '--'));
  const start = `refs/remotes/${remote}/${base}`;
  const copyOn = ({ name }: Remote) => `refs/remotes/${name}/${branch}`;
  let holder: Remote | undefined;
  for (const each of remotes) if (!holder && (await isAhead(start, copyOn(each)))) holder = each;

  const files = await uncommittedFiles(git);
  const isBehind = files.length > 0 || (await isAhead(holder ? copyOn(holder) : start, 'HEAD'));
  const target = isBehind ? (holder ?? (await pushRemote(git, remotes, branch, remote))) : undefined;
  return {
    draft: holder && draftFrom(holder),
    push: target && {
      draft: draftFrom(target),
      steps: [
        ...(files.length > 0 ? [commitStep(files)] : []),
        `Push ${branch} to ${target.repository ?? target.name}.`,
      ],
      remote: target.name,
      commits: files.length > 0,
    },
  };
}

export async function draftOffers(
  ...given: Parameters<typeof findOffers>
): Promise<Pick<WorktreeStatus, 'draft' | 'unpushed'>> {
  const { draft, push } = await findOffers(...given);
  return { draft: draft ?? null, unpushed: push ? { draft: push.draft, steps: push.steps } : null };
}

/** It commits and pushes only if `agreed` is still exactly what that takes. */
export async function openDraft(
  core: Core,
  todo: Item,
  { title, body, agreed }: CheckedInput<'work.openDraft'>,
) {
  const saved = readSaved(core.store, 'worktrees')[todo.uid];
  if (!saved) throw new AppError('not-found', `${todo.id} has no worktree.`);
  if (!core.query('github.status', {}, 'user').account)
    throw new AppError('unavailable', 'Connect GitHub in Settings first. Nothing was pushed.');
  const git = gitIn(core, saved.path);
  const branch = await git.run('branch', '--show-current');
  const offers = branch ? await findOffers(core, todo, saved, branch) : {};
  const push = agreed.length > 0 ? offers.push : undefined;
  const draft = push?.draft ?? offers.draft;
  if (!draft || !isDeepStrictEqual(push?.steps ?? [], agreed)) throw new AppError('conflict', CHANGED_SINCE);
  if (push?.commits) {
    await git.run('add', '--all');
    await git.run('commit', `--message=${title}`);
  }
  if (push)
    await git.run('push', '--set-upstream', '--', push.remote, `refs/heads/${branch}:refs/heads/${branch}`);
  const opened = await core.call('github.createDraft', { ...draft, title, body }, 'user');
  if (!issueOf(todo)) await save(core, 'worktrees', todo.uid, { ...saved, drafted: branch });
  return opened;
}
