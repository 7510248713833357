import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { openTestApp, scratchFolder } from './app.js';

export const HEAD = '| ID | Description | Type | Status | Priority | Due | Done |\n|--|--|--|--|--|--|--|\n';

/** An app and a scratch folder that holds `files`. `follow` chooses the folder. */
export async function openWithFolder(files = {}, options = {}) {
  const root = join(scratchFolder(), 'notes');
  mkdirSync(root);
  const app = await openTestApp(options);
  const path = (name) => join(root, name);
  const read = (name = 'TODO.md') => readFileSync(path(name), 'utf8');
  const write = (name, text) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text);
  };
  const clean = async (status) => expect((await status).problem).toBeNull();
  for (const [name, text] of Object.entries(files)) write(name, text);
  return {
    ...app,
    root,
    path,
    read,
    write,
    /** A file's text without the marks that tell its version. */
    body: (name) => read(name).replace(/<!-- tend-version .* -->\r?\n\r?\n/g, ''),
    has: (name) => existsSync(path(name)),
    append: (name, text) => appendFileSync(path(name), text),
    edit: (name, from, to) => {
      expect(read(name)).toMatch(from);
      write(name, read(name).replace(from, to));
    },
    follow: () => clean(app.call('folder.choose', { path: root })),
    sync: () => clean(app.call('folder.sync')),
    add: (description, fields) => app.run('items.add', { description, ...fields }).id,
    todos: () =>
      app.store
        .all(
          `SELECT number || ' ' || description AS row FROM items WHERE kind = 'todo' AND trashed_at IS NULL ORDER BY number`,
        )
        .map(({ row }) => row),
    pending: () => app.run('proposals.list').rows.filter(({ source }) => source === 'file'),
    entries: () => app.store.all(`SELECT id FROM journal WHERE actor = 'file'`).map(({ id }) => id),
  };
}
