import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../../src-shared/limits';
import { PRIORITIES, TODO_TYPES } from '../../../../src-shared/records';
import { DEFAULT_GUIDELINES } from '../../../../src-shared/records/settings';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { symlinkOrSkip } from '../../../support/system.js';

const SAMPLE = join(import.meta.dirname, '../../../fixtures/todo-md');
const clean = readFileSync(join(SAMPLE, 'TODO.md'), 'utf8');
const HEAD = '| ID | Description | Type | Status | Priority | Due | Done |\n|---|---|---|---|---|---|---|\n';
const table = (...rows) => HEAD + rows.join('\n');

function folderWith(todoMd, others = {}) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries({ 'TODO.md': todoMd, ...others }))
    writeFileSync(join(folder, name), content);
  return folder;
}

async function open(options) {
  const app = await openTestApp(options);
  const all = () => app.run('todos.list', { show: 'all' }).rows.sort((a, b) => a.id.slice(5) - b.id.slice(5));
  return { ...app, all, take: (...files) => app.call('import.run', { path: folderWith(...files) }) };
}

async function imported(...files) {
  const app = await open();
  return { ...(await app.take(...files)), todos: app.all() };
}

test('a folder arrives whole, as its preview said, and leaves in one undo', async () => {
  const app = await open();
  const preview = await app.call('import.preview', { path: SAMPLE });
  expect(app.all()).toEqual([]);
  const progress = [];
  app.core.onEvent((event) => event.type === 'progress' && progress.push(event));
  expect(await app.call('import.run', { path: SAMPLE })).toEqual(preview);
  expect(progress.at(-1)).toMatchObject({ done: 5, total: 5 });
  expect(app.all()).toMatchObject([
    { id: 'TODO-1', description: 'Renew the café’s TLS certificate', due: '2027-03-09', done: null },
    { id: 'TODO-2', type: 'PR', links: ['https://github.com/acme/web/pull/12'] },
    {
      id: 'TODO-4',
      description: 'acme/api#7 Return Vec<String> for a || b',
      blocked: true,
      adjustment: null,
    },
    {
      id: 'TODO-7',
      notes: '',
      work: { goal: '', issue: 'https://github.com/acme/web/issues/40', pulls: [] },
      checklist: [{ title: 'Rank by recency', done: false }],
      links: ['https://github.com/acme/web/issues/40'],
    },
    { id: 'TODO-9', status: 'Merged', done: '2027-03-01' },
    { id: 'TODO-10', description: 'Rank by recency', workstream: { id: 'TODO-7' } },
  ]);
  expect(app.run('settings.get').guidelines).toMatch(/^- P0: Outages\n.*\n- P4: Follow-ups$/);

  await app.call('history.undo');
  expect([app.all(), app.run('settings.get').guidelines]).toEqual([[], DEFAULT_GUIDELINES]);
  expect(await app.call('import.run', { path: join(SAMPLE, 'TODO.md') })).toEqual(preview);
});

test.each(
  Object.entries({
    'BOM and CRLF': `\uFEFF${clean.replaceAll('\n', '\r\n')}`,
    'CR alone': clean.replaceAll('\n', '\r'),
    'UTF-16': Buffer.from(`\uFEFF${clean}`, 'utf16le'),
    'UTF-16BE without a mark': Buffer.from(clean, 'utf16le').swap16(),
    'Windows-1252': Buffer.from(clean.replace('’', '\x92'), 'latin1'),
    'no padding': clean.replace(/ ?(?<![\\|])\| ?/g, '|'),
    'aligned separator': clean.replace(/\|-+/g, '| :--- '),
    'colour codes': clean.replace(/^\| ID.*/m, '\u001b[1m$&\u001b[0m'),
    'no separator': clean.replace(/^\|-.*\n/m, ''),
    'no outer pipes': clean.replace(/^\| ?| ?\|$/gm, ''),
    'blank, empty and comment lines': clean.replaceAll('\n| TODO', '\n\n| | |\n<!-- x -->\n| TODO'),
    'other case': clean
      .replace('Description', '**DESCRIPTION**')
      .replace('| PR |', '| pr |')
      .replace('TODO-9', 'todo-09')
      .replace('| P2', '| p2'),
    'two tables': clean.replace('| TODO-9', `\n## Finished\n\n${HEAD}| TODO-9`),
    'pipes not escaped': clean.replaceAll('\\|', '|'),
  }),
)('%s reads like the clean file', async (_name, content) => {
  expect(await imported(content)).toEqual(await imported(clean));
});

test('columns go by name, unknown ones become notes, and a missing priority follows the guidelines', async () => {
  const { todos, warnings } = await imported(
    '|Due|Owner|Description|ID|Type|\n| -- | -- |\n|2027-04-01|Sam|Plan|TODO-3|Review|\n|||Short',
  );
  expect(warnings).toEqual([]);
  expect(todos).toMatchObject([
    { id: 'TODO-3', description: 'Plan', due: '2027-04-01', notes: '- Owner: Sam', priority: 'P1' },
    { id: 'TODO-4', description: 'Short', type: 'General', done: null },
  ]);
});

test('a bad cell is named and kept, and only a date means done', async () => {
  const { todos, warnings } = await imported(
    table('| TODO-1 | Plan | Chore | Done | high | 2027-02-31 | yes | more |'),
  );
  const cells = ['Type: Chore', 'Priority: high', 'Due: 2027-02-31', 'Done: yes', 'Extra cell: more'];
  expect(todos).toMatchObject([
    { due: null, done: null, notes: cells.map((cell) => `- ${cell}`).join('\n') },
  ]);
  expect(warnings).toEqual(
    cells.map((cell) => expect.stringContaining(`line 3: ${cell.replace(': ', ' “')}”`)),
  );
});

test('whatever is left out is reported with its line and text', async () => {
  const rows = [
    '| TODO-1 | | PR |',
    '| TODO-2 | Kept |',
    'Prose',
    '| TODO-3 | Late |',
    '<!--',
    '| TODO-4 | Hidden |',
  ];
  const { added, warnings } = await imported(table(...rows), { 'TODO-8.md': 'orphan' });
  expect(added).toBe(1);
  expect(warnings).toEqual(
    [/line 3: .*TODO-1 \| \| PR/, /line 6: .*Late/, /line 8: .*Hidden/, /TODO-8.md/].map((each) =>
      expect.stringMatching(each),
    ),
  );
});

test('other tables are not todos', async () => {
  const legend = '## Priority Guidelines\n| Priority | Description |\n|--|--|\n| P0 | Now |\n\n';
  const { todos } = await imported(
    `${legend}${table('| TODO-1 | Plan |')}\n\n| PR | Title | Status |\n|--|--|--|\n| web#1 | Fix | Open |`,
  );
  expect(todos.map(({ description }) => description)).toEqual(['Plan']);
});

test('the user’s own guidelines stay', async () => {
  const app = await open();
  app.run('settings.update', { guidelines: '- P0: Mine' });
  expect((await app.take(clean)).warnings).toEqual([expect.stringContaining('guidelines were left out')]);
  expect(app.run('settings.get').guidelines).toBe('- P0: Mine');
});

test('no detail file is read from outside the folder', async () => {
  const outside = folderWith('', { 'private.md': 'private' });
  const folder = join(outside, 'todos');
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'TODO.md'),
    table('| ../private | One |', '| TODO-2 | Two |', '| TODO | Three |'),
  );
  symlinkOrSkip(join(outside, 'private.md'), join(folder, 'TODO-2.md'));
  const app = await open();
  expect((await app.call('import.run', { path: folder })).warnings[0]).toContain('out of the folder');
  expect(app.all().map(({ notes }) => notes)).toEqual(['', '', '']);
});

describe('ids', () => {
  const idsOf = ({ sample }) => sample.map(({ id }) => id);

  test('empty, repeated and taken ids get numbers that no row keeps', async () => {
    const app = await open();
    app.run('items.add', { description: 'Mine' });
    const report = await app.take(
      table('| TODO-1 | A |', '| | B |', '| TODO-2 | C |', '| TODO-2 | D |', '| TODO-3 | E |'),
    );
    expect(idsOf(report)).toEqual(['TODO-4', 'TODO-5', 'TODO-2', 'TODO-6', 'TODO-3']);
    expect(report.warnings).toEqual(
      [/TODO-1 .* TODO-4/, /TODO-2 .* TODO-6/].map((each) => expect.stringMatching(each)),
    );
  });

  test('a gap is free, but not the id of a purged todo or of an undone add', async () => {
    const app = await open();
    await app.take(table('| TODO-5 | Purged |'));
    app.run('items.remove', { ids: ['TODO-5'] });
    await app.call('trash.empty');
    app.run('items.add', { description: 'Undone' });
    await app.call('history.undo');
    expect(idsOf(await app.take(table('| TODO-2 | A |', '| TODO-5 | B |', '| TODO-6 | C |')))).toEqual([
      'TODO-2',
      'TODO-7',
      'TODO-8',
    ]);
  });

  test('a second import adds nothing whatever became of the todos, but another file’s TODO-1 is new', async () => {
    const app = await open();
    await app.take(clean);
    app.run('items.update', { id: 'TODO-1', description: 'Renamed' });
    app.run('items.complete', { ids: ['TODO-2'] });
    app.run('items.remove', { ids: ['TODO-4'] });
    expect(await app.take(clean)).toMatchObject({ added: 0, skipped: 5, warnings: [] });
    expect(idsOf(await app.take(table('| TODO-1 | Another task |')))).toEqual(['TODO-10']);
  });
});

test('what cannot be imported is refused with the cause', async () => {
  const app = await open();
  const huge = folderWith('');
  truncateSync(join(huge, 'TODO.md'), LIMITS.fileBytes + 1);
  for (const [path, cause] of [
    [join(huge, 'missing'), 'does not exist'],
    [scratchFolder(), 'holds no TODO.md'],
    [folderWith('\n'), 'is empty'],
    [folderWith('# Notes'), 'not in a format'],
    [folderWith(Buffer.from([1, 0, 0, 2])), 'not a text file'],
    [huge, '200 MB'],
    ['relative', 'not an absolute path'],
  ]) {
    await expect(app.call('import.run', { path })).rejects.toMatchObject({
      code: 'bad-input',
      message: expect.stringContaining(cause),
    });
  }
});

test('the configured folder is suggested only when it holds a TODO.md', async () => {
  const home = scratchFolder();
  mkdirSync(join(home, '.claude'));
  const app = await open({ env: { HOME: home } });
  const suggestion = (config) => {
    writeFileSync(join(home, '.claude', 'todo-config.json'), config);
    return app.call('import.suggest');
  };
  expect(await app.call('import.suggest')).toBeNull();
  expect(await suggestion('{')).toBeNull();
  expect(await suggestion(JSON.stringify({ todoDir: home }))).toBeNull();
  expect(await suggestion(JSON.stringify({ todoDir: SAMPLE }))).toEqual({ path: SAMPLE });
});

test('any table comes back cell for cell, under distinct ids, once', async () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...'ab é|\\<>*`-#😀'), maxLength: 12 })
    .map((text) => text.trim());
  const row = fc.record({
    number: fc.option(fc.integer({ min: 1, max: 9 })),
    description: cell.filter(Boolean),
    type: fc.constantFrom(...TODO_TYPES),
    status: cell,
    ownPriority: fc.constantFrom(...PRIORITIES),
  });
  const lineOf = ({ number, description, type, status, ownPriority }) =>
    `| ${[number ? `TODO-${number}` : '', description, type, status, ownPriority].map((text) => text.replaceAll('|', '\\|')).join(' | ')} |`;
  const app = await open();
  const property = fc.asyncProperty(fc.array(row, { minLength: 1 }), async (rows) => {
    const file = table(...rows.map(lineOf));
    const { sample } = await app.take(file);
    expect(sample.map(({ id }) => app.get(id))).toMatchObject(
      rows.map(({ number: _number, ...fields }) => fields),
    );
    expect(app.all()).toHaveLength(rows.length);
    expect(await app.take(file)).toMatchObject({ added: 0, skipped: rows.length });
    await app.call('history.undo');
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
