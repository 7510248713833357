import { mkdir, rm, writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { Git } from '../../../platform/git';
import type { Location } from './storage';

export const BRANCH = 'tend-sync';
const REF = `refs/heads/${BRANCH}`;
const TIMEOUT_MS = 120_000;

/** The user's configuration still gives credentials, proxies and certificates. */
const OPTIONS = [
  '--git-dir=.',
  ...[
    `core.hooksPath=${devNull}`,
    'core.logAllRefUpdates=false',
    'gc.auto=0',
    'maintenance.auto=false',
  ].flatMap((setting) => ['-c', setting]),
];

/** Commits tell nothing about the user, not even the zone. */
const AUTHOR = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'Tend'],
    [`GIT_${role}_EMAIL`, 'sync@tend.invalid'],
    [`GIT_${role}_DATE`, '2020-01-01T00:00:00Z'],
  ]),
) as NodeJS.ProcessEnv;

/** A line of a git tree. */
export interface Entry {
  mode: string;
  type: string;
  object: string;
  bytes: number;
  name: string;
}

/**
 * The bare repository in the data folder. It is only a cache of the remote's branch, and may be deleted at any
 * time. It is kept shallow, because only then does git skip the files that both sides hold when a commit has no parent.
 */
export class Clone {
  private readonly folder: string;
  private readonly git: Git;

  constructor(
    private readonly remote: string,
    { home, env, signal }: Location,
  ) {
    this.folder = join(home, 'sync.git');
    this.git = new Git(this.folder, { ...env, ...AUTHOR }, signal, TIMEOUT_MS);
  }

  private run(...args: string[]): Promise<string> {
    return this.git.run(...OPTIONS, ...args);
  }

  private async store(input: Buffer | string, ...args: string[]): Promise<string> {
    return (await this.git.pipe(input, ...OPTIONS, ...args)).toString().trim();
  }

  /** Returns the tip of its branch. A clone that cannot tell is missing, empty or damaged, and is made anew. */
  async open(): Promise<string | null> {
    const tip = await this.git.ask(...OPTIONS, 'rev-parse', '--quiet', '--verify', `${REF}^{commit}`);
    if (!tip) await this.reset();
    return tip;
  }

  async reset(): Promise<void> {
    await this.discard();
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await this.run('init', '--quiet', '--bare', '--template=');
  }

  discard(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Null if the remote has no such branch. */
  async remoteTip(): Promise<string | null> {
    const lines = (await this.run('ls-remote', '--heads', '--', this.remote, REF)).split('\n');
    return lines.map((line) => line.split('\t')).find(([, ref]) => ref === REF)?.[0] ?? null;
  }

  /** Returns the new tip. */
  async fetch(): Promise<string> {
    await this.run(
      'fetch',
      '--quiet',
      '--depth=1',
      '--no-tags',
      '--no-recurse-submodules',
      '--',
      this.remote,
      `+${REF}:${REF}`,
    );
    return this.run('rev-parse', '--verify', REF);
  }

  async entries(commit: string | null): Promise<Entry[]> {
    const lines = commit ? (await this.run('ls-tree', '-z', '--long', commit)).split('\0') : [];
    return lines.filter(Boolean).map((line) => {
      const tab = line.indexOf('\t');
      const [mode = '', type = '', object = '', bytes] = line.slice(0, tab).split(/ +/);
      if (type === 'blob' && Number.isNaN(Number(bytes)))
        throw new Error('a file is missing from Tend’s clone');
      return { mode, type, object, bytes: Number(bytes), name: line.slice(tab + 1) };
    });
  }

  read({ object }: Entry): Promise<Buffer> {
    return this.git.pipe('', ...OPTIONS, 'cat-file', 'blob', object);
  }

  async add(name: string, content: Buffer): Promise<Entry> {
    const object = await this.store(content, 'hash-object', '-w', '--no-filters', '--stdin');
    return { mode: '100644', type: 'blob', object, bytes: content.length, name };
  }

  async commit(entries: Entry[], parent: string | null): Promise<string> {
    const lines = entries.map(({ mode, type, object, name }) => `${mode} ${type} ${object}\t${name}\0`);
    const tree = await this.store(lines.join(''), 'mktree', '-z');
    return this.run('commit-tree', '--no-gpg-sign', '-m', 'Sync', ...(parent ? ['-p', parent] : []), tree);
  }

  /** Succeeds only while the remote's branch is at `expected`, so it never drops another computer's push. */
  async push(commit: string, expected: string | null): Promise<void> {
    const only = ['--no-verify', '--no-signed', '--no-follow-tags', '--recurse-submodules=no'];
    const lease = `--force-with-lease=${REF}:${expected ?? ''}`;
    await this.run('push', '--quiet', ...only, lease, '--', this.remote, `${commit}:${REF}`);
  }

  async moveTo(commit: string): Promise<void> {
    await this.run('update-ref', REF, commit);
    await writeFile(join(this.folder, 'shallow'), `${commit}\n`);
  }

  /** Deletes whatever the branch no longer holds. */
  async prune(): Promise<void> {
    await this.run('repack', '-a', '-d', '-q', '-n', '--window=0', '--no-write-bitmap-index');
    await this.run('prune', '--expire=now');
  }
}
