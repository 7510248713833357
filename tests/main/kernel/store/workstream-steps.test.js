import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { migrate } from '../../../../src-main/kernel/store/open';
import { storeFile } from '../../../../src-main/platform/environment';
import { openTestApp, scratchFolder } from '../../../support/app';
import { HEAD } from '../../../support/folder';
import { listIn } from '../../../support/workstreams';

const AT = '2027-03-09T15:00:00.000Z';
const steps = (...titles) =>
  JSON.stringify(titles.map((title) => ({ title: title.replace('x ', ''), done: title.startsWith('x ') })));

/** Opens a store of version 0.2.0 with a workstream whose checklist has had these versions. */
function upgraded(versions, { notes = '', more = () => {} } = {}) {
  const home = scratchFolder();
  const db = new Database(storeFile(home));
  migrate(db, 20);
  db.prepare(
    `INSERT INTO todos (uid, description, type, status, own_priority, notes, starred, links, checklist, labels, created_at, updated_at)
     VALUES (derived_uid('kitchen'), 'Kitchen', 'Workstream', '', 'P2', ?, 0, '[]', ?, '[]', ?, ?)`,
  ).run(notes, versions.at(-1), AT, AT);
  versions.forEach((checklist, at) => {
    db.exec(
      `INSERT INTO journal (at, actor, command, action, stacked) VALUES ('${AT}', 'user', 'todos.update', 'Edited', 1)`,
    );
    db.prepare(`INSERT INTO changes (entry, "table", record, old, new) VALUES (?, 'todos', 1, ?, ?)`).run(
      at + 1,
      at === 0 ? null : JSON.stringify({ checklist: versions[at - 1] }),
      JSON.stringify(at === 0 ? {} : { checklist }),
    );
  });
  more(db);
  db.close();
  return openTestApp({ home });
}

test('steps become the same items on every computer, and Undo and Redo still walk their past', async () => {
  const versions = [steps('A'), steps('A', 'B', 'C'), steps('x A', 'B', 'C'), steps('x A', 'B')];
  const [app, other] = [await upgraded(versions), await upgraded(versions)];
  expect(app.get('TODO-1').checklist).toEqual(other.get('TODO-1').checklist);
  expect(app.run('items.search', { text: 'B' })).toMatchObject([{ id: 'TODO-3' }]);
  expect(listIn(app)).toEqual(['B', 'x A']);
  await app.call('history.undo');
  expect(listIn(app)).toEqual(['B', 'C', 'x A']);
  await app.call('history.undo');
  expect(listIn(app)).toEqual(['A', 'B', 'C']);
  for (let count = 0; count < 2; count++) await app.call('history.redo');
  expect(listIn(app)).toEqual(['B', 'x A']);
  expect(app.run('items.add', { description: 'Next' }).id).toBe('TODO-5');
});

test('undoing the workstream’s creation takes its steps too', async () => {
  const app = await upgraded([steps('A'), steps('A', 'B')]);
  await app.call('history.undo');
  expect(listIn(app)).toEqual(['A']);
  await app.call('history.undo');
  expect(app.run('todos.list').total).toBe(0);
});

test('an upgraded folder gains rows, keeps its headings and doubles nothing', async () => {
  const path = scratchFolder();
  const files = {
    'TODO.md': `# TODO\n\n${HEAD}| TODO-1 | Kitchen | Workstream | | P2 | | |\n`,
    'TODO-1.md': '# Kitchen\n\n## Remaining Work\n### Buy\n- [ ] A\n\n### Fit\n- [ ] B\n',
  };
  const more = (db) => {
    for (const [name, text] of Object.entries(files)) {
      writeFileSync(join(path, name), text);
      const about = name === 'TODO.md' ? 'null' : '{"type":"Workstream","description":"Kitchen"}';
      db.prepare(`INSERT INTO folder_files (name, stamp, about, text) VALUES (?, '', ?, ?)`).run(
        name,
        about,
        text,
      );
    }
    db.prepare(`INSERT INTO state VALUES ('folder', ?)`).run(JSON.stringify({ path, shown: 1 }));
  };
  const app = await upgraded([steps('A', 'B')], { notes: '## Remaining Work\n### Buy\n\n### Fit', more });
  writeFileSync(join(path, 'TODO-1.md'), `${files['TODO-1.md']}- [ ] C\n`);
  expect((await app.call('folder.sync')).problem).toBeNull();
  expect(listIn(app)).toEqual(['# Buy', 'A', '# Fit', 'B', 'C']);
  expect(app.get('TODO-1').notes).toBe('');
  expect(readFileSync(join(path, 'TODO.md'), 'utf8').match(/TODO-\d/g)).toHaveLength(4);
  expect(app.run('proposals.list').total).toBe(0);
});
