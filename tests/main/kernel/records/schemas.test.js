// These tests read the schemas, so they cover a new field without being edited.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { prefixOf, TABLES } from '../../../../src-main/connections/transfer/common/tables';
import { basisOf } from '../../../../src-main/features/proposals/basis';
import { SECTIONS } from '../../../../src-main/formats/common/export-layout';
import { KINDS } from '../../../../src-main/formats/common/kinds';
import { settings } from '../../../../src-main/kernel/records/settings';
import { defaultsOf } from '../../../../src-shared/records/schema';
import { openTestApp, scratchFolder } from '../../../support/app';

/** A field is tried with the first of these that its type accepts. Add one when a new type accepts none. */
const SAMPLES = [
  { from: 'Ana', at: '2027-03-09T12:00:00.000Z' },
  { section: 'Planned', orderKey: 'gV000007' },
  'gV000007',
  'Another text',
  true,
  false,
  7,
  '2027-04-01',
  '2027-04-01T09:00:00.000Z',
  'https://example.com/a',
  '0b9c1c52-6f0e-4d53-9a55-3f1d2c7e8a10',
  'TODO-2',
  'REM-2',
  'LIST-2',
  ['https://example.com/a'],
  [{ id: 'a', title: 'A step', done: true }],
  [{ id: 'a', title: 'A heading', orderKey: 'gV000007' }],
  { 'acme/api#1': 'gV000007' },
  { rule: 'FREQ=DAILY', start: '2027-04-01' },
  { scheduled: '2027-04-01', moved: true, passed: 1 },
  { priority: 'P5', reason: 'blocked' },
  { subject: 'a', state: 'b', finished: false, activity: 'c' },
  { event: 'merged', on: 'acme/sdk#55' },
  { status: 'waiting', since: '2027-04-01T09:00:00.000Z', evidence: null, at: null },
];

function anotherValue(name, field, current) {
  const type = field.type();
  const choices = (type.unwrap?.() ?? type).options ?? [];
  const found = [...choices, ...SAMPLES]
    .map((sample) => type.safeParse(sample))
    .find(({ success, data }) => success && !isDeepStrictEqual(data, current));
  if (!found) throw new Error(`No sample suits the field ${name}.`);
  return found.data;
}

/** An app with two records of each kind that the user writes, so that a link has somewhere else to point. */
async function openFilledApp() {
  const app = await openTestApp();
  for (const name of ['first', 'second']) {
    app.run('items.add', { description: name });
    app.run('messages.link', {
      id: app.run('items.add', { kind: 'reminder', description: name }).id,
      subject: name,
    });
    app.run('lists.create', { name, items: [name] });
    app.run('priorities.save', { text: name });
  }
  return app;
}

const firstId = (kind) => `${prefixOf(kind)}-1`;

/** Gives one field of a kind's first record another value, and returns that value. */
async function changeField(app, kind, name) {
  const table = TABLES[kind];
  const id = firstId(kind);
  const value = anotherValue(name, table.schema.fields[name], table.need(app.store, id)[name]);
  await app.core.write({ command: 'items.update', action: 'Edited', actor: 'user' }, ({ store }) =>
    table.update(store, id, { [name]: value }),
  );
  return value;
}

const fieldsOf = (table, owner) =>
  Object.keys(table.schema.fields).filter((name) => table.schema.fields[name].owner === owner);

async function exportOf(app) {
  const path = join(scratchFolder(), 'tend.json');
  await app.call('export.json', { path });
  return path;
}

async function importIntoNewApp(path) {
  const app = await openTestApp();
  await app.call('import.run', { path });
  return app;
}

test('every schema has exactly the columns of its table, and allows null where the table does', async () => {
  const { store } = await openTestApp();
  for (const table of [...Object.values(TABLES), settings]) {
    // This pragma leaves out generated columns. Notifications write `alerted` and `alerted_moves` outside the journal.
    const actual = store.all(
      `SELECT name, "notnull" FROM pragma_table_info('${table.name}') WHERE name NOT IN ('id', 'public_id', 'alerted', 'alerted_moves')`,
    );
    const declared = table.columns.map(({ field, column }) => ({
      name: column,
      notnull: Number(!table.schema.fields[field].type().safeParse(null).success),
    }));
    const byName = (a, b) => a.name.localeCompare(b.name);
    expect(declared.sort(byName), table.name).toEqual(actual.sort(byName));
  }
});

test('every default is valid, and a field that may be null defaults to null', () => {
  for (const { schema } of Object.values(TABLES)) {
    for (const [name, field] of Object.entries(schema.fields)) {
      if ('default' in field) expect(field.type().parse(field.default), name).toEqual(field.default);
      // An import reads null as a missing key, so any other default would replace it.
      if (field.type().safeParse(null).success) expect(field.default, name).toBeNull();
    }
  }
});

describe.each(KINDS.filter((kind) => fieldsOf(TABLES[kind], 'user').length > 0))('a %s', (kind) => {
  const table = TABLES[kind];

  test('shows a change to each of the user’s fields in its history', async () => {
    const app = await openFilledApp();
    for (const name of fieldsOf(table, 'user')) {
      await changeField(app, kind, name);
      const [{ subjects }] = app.run('history.list', { subject: firstId(kind) });
      const saidByAction = table.schema.fields[name].history === 'said-by-action';
      expect(subjects[0].edits, name).toHaveLength(saidByAction ? 0 : 1);
    }
  });

  test('keeps each of the user’s fields through an export and an import', async () => {
    const app = await openFilledApp();
    const values = {};
    for (const name of fieldsOf(table, 'user')) values[name] = await changeField(app, kind, name);
    const copy = await importIntoNewApp(await exportOf(app));
    expect(table.need(copy.store, firstId(kind))).toMatchObject(values);
  });

  test('gets its defaults from an export that lacks those fields', async () => {
    const path = await exportOf(await openFilledApp());
    const file = JSON.parse(readFileSync(path, 'utf8'));
    const defaults = defaultsOf(table.schema);
    for (const name of Object.keys(defaults)) delete file[SECTIONS[kind]][0][name];
    writeFileSync(path, JSON.stringify(file));
    const copy = await importIntoNewApp(path);
    expect(table.need(copy.store, firstId(kind))).toMatchObject(defaults);
  });
});

test.each(['todo', 'reminder'])('the basis of a %s follows the user’s fields and no others', async (kind) => {
  const table = TABLES[kind];
  const app = await openFilledApp();
  const basis = () => basisOf(app.store, { target: firstId(kind), witness: null });
  for (const [name, { owner }] of Object.entries(table.schema.fields)) {
    // A uid never changes, and other records refer to the item by it.
    if (name === 'uid') continue;
    const before = basis();
    await changeField(app, kind, name);
    expect(basis() !== before, name).toBe(owner === 'user');
  }
});

test('the history words a value, a long text and a flag each in its own way', async () => {
  const { run } = await openFilledApp();
  const latestEdits = () => run('history.list')[0].subjects[0].edits;
  run('items.update', { id: 'TODO-1', due: '2027-04-01T09:00', notes: 'Call first', starred: true });
  expect(latestEdits()).toEqual(['Deadline: none → 1 Apr 2027, 09:00', 'Notes changed', 'Starred']);
  run('lists.update', { list: 'first', description: 'Weekly' });
  expect(latestEdits()).toEqual(['Description: none → Weekly']);
});
