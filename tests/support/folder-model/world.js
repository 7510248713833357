// A Tend and its folder, on a real store and real git.
import { hash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { proposals } from '../../../src-main/kernel/records/proposals';
import { openTestApp, scratchFolder } from '../app.js';
import { gitAt, gitEnvironment } from '../git.js';

export const LIST = 'lists/shop.md';

/** Returns a function that picks one of its choices, in an order that the seed decides. */
function picker(seed) {
  let count = 0;
  return (choices) => choices[hash('sha256', `${seed} ${count++}`, 'buffer').readUInt32BE() % choices.length];
}

/** A clone with the Markdown folder in `notes`. */
function cloneOf(bare, top, env) {
  gitAt(bare, env)('clone', bare, top);
  const [root, git] = [join(top, 'notes'), gitAt(top, env)];
  mkdirSync(root, { recursive: true });
  return {
    root,
    git,
    /** While the folder is not fit to use, this function brings it back. */
    comeBack: null,
    /** Whether a person has changed the files since Tend last looked. */
    unseen: false,
    buffers: [],
    path: (name) => join(root, name),
    read: (name) => readFileSync(join(root, name), 'utf8'),
    commitAll: () => git.tries('add', '--all') && git.tries('commit', '-m', 'By hand'),
    /** Changes whenever any file is written, even with the same text. */
    files: () =>
      readdirSync(top, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && !entry.parentPath.includes('.git'))
        .map(({ parentPath, name }) => join(parentPath, name))
        .map((path) => `${relative(top, path)} ${statSync(path).ino} ${statSync(path).mtimeMs}`),
  };
}

async function computerAt(place, env) {
  const app = await openTestApp({ env });
  const rows = (sql) => app.store.all(sql);
  return {
    ...app,
    place,
    /** Every todo and list item, including those in Trash. */
    records: () => [
      ...rows(
        `SELECT public_id AS id, description AS text, notes, done, trashed_at AS trashed FROM items ORDER BY number`,
      ),
      ...rows(
        `SELECT 'ITEM-' || id AS id, text, '' AS notes, done_at AS done, trashed_at AS trashed FROM list_items`,
      ),
    ],
    proposals: () =>
      proposals
        .where(app.store, `status = 'pending'`)
        .map(({ id, title, why, command }) => ({ id, title, why, command: JSON.stringify(command) })),
    journal: () => rows('SELECT count(*) AS entries FROM journal')[0].entries,
  };
}

export async function openWorld(seed) {
  const scratch = scratchFolder();
  const env = gitEnvironment(scratch);
  const bare = join(scratch, 'remote.git');
  gitAt(scratch, env)('init', '--bare', bare);
  const place = cloneOf(bare, join(scratch, 'clone'), env);
  place.git('commit', '--allow-empty', '-m', 'Start');
  place.git('branch', 'team-docs');
  place.git('push', '-u', 'origin', 'main', 'team-docs');
  return { pick: picker(seed), remote: gitAt(bare, env), computer: await computerAt(place, env) };
}
