import { realpathSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual as same } from 'node:util';
import { AppError } from '../../../src-shared/errors';
import { causeOf } from '../../platform/system-errors';
import { readCheckout, type Checkout } from './git/checkout';

/** An editor's `git status` holds a lock for a moment, which is waited out and not reported. */
const BRIEF_LOCK_MS = 1000;
/** A checkout changes the files and frees its lock just before it moves HEAD. */
const HEAD_LAG_MS = 100;

/** What is at the folder's path at one moment: which folder, and in what state of which repository. */
export interface Site {
  path: string;
  /** Tells this folder from another at the same path, such as a drive from its empty mount point. */
  identity: string | null;
  /** Why the folder cannot be used at all. */
  unreachable: string | null;
  checkout: Checkout | null;
}

export class SiteChanged extends AppError {
  constructor() {
    super('conflict', 'The folder or its repository changed meanwhile.');
  }
}

export function readSite(path: string): Site {
  const site: Site = { path, identity: null, unreachable: null, checkout: null };
  try {
    const stat = statSync(path, { throwIfNoEntry: false });
    // Git removes a folder that the branch lacks, so the repository matters even when the folder is missing.
    site.checkout = readCheckout(stat?.isDirectory() ? realpathSync.native(path) : path);
    if (!stat)
      return { ...site, unreachable: `The folder ${path} cannot be reached, because it is missing.` };
    if (!stat.isDirectory()) return { ...site, unreachable: `${path} is not a folder.` };
    return { ...site, identity: [stat.dev, stat.ino, stat.birthtimeMs].join() };
  } catch (error) {
    return { ...site, unreachable: `The folder ${path} cannot be reached, because ${causeOf(error)}.` };
  }
}

const sinceGitWorked = ({ checkout }: Site) => Math.abs(Date.now() - (checkout?.changedAt ?? 0));

export async function readUnlockedSite(path: string): Promise<Site> {
  for (const end = performance.now() + BRIEF_LOCK_MS; ; await sleep(25)) {
    const site = readSite(path);
    if (!site.checkout?.lock || sinceGitWorked(site) > BRIEF_LOCK_MS || performance.now() > end) return site;
  }
}

/** Gives a git command that has only just changed the files the time to say which branch they are from. */
export async function waitForHead(site: Site): Promise<void> {
  const left = HEAD_LAG_MS - sinceGitWorked(site);
  if (left > 0) await sleep(left);
}

/** Throws unless everything is as it was. It also notices a switch to another branch and back. */
export function checkSite(site: Site): void {
  if (!same(readSite(site.path), site)) throw new SiteChanged();
}
