import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readWorkstreamLine } from '../../../../src-shared/language/capture/workstream-line';
import { listIn } from '../../../support/workstreams.js';
import { root } from '../../../../scripts/lib/project.js';
import { openTestApp } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';
import { connectAssistant } from '../../../support/mcp.js';

const TODAY = '2027-03-10';
const PULL = 'https://github.com/acme/api/pull/7';

/** Kitchen is TODO-1, and the billing migration is TODO-2. */
async function openFiled() {
  const app = await openTestApp();
  for (const title of ['Kitchen', 'Billing: migration']) app.run('workstreams.add', { title });
  app.run('lists.create', { name: 'work-ideas', title: 'Work ideas', triggers: ['watch X'] });
  const save = (text, more) => app.call('capture.add', { text, wait: false, ...more });
  return { ...app, save, add: async (text, more) => app.get((await save(text, more)).id) };
}

test.each([
  ['work: send the deck fri', { title: 'send the deck', domain: 'work', due: '2027-03-12' }],
  ['Life:buy a lamp', { title: 'buy a lamp', domain: 'life' }],
  ['work: watch the keynote', { title: 'watch the keynote', domain: 'work' }],
  ['life:  +kitchen order tiles', { title: 'order tiles', domain: 'life', workstream: { id: 'TODO-1' } }],
  ['work: todo: stand up at 9am', { title: 'stand up', kind: 'todo', domain: 'work' }],
  ['work:', { title: 'work:', domain: null }],
  ['homework: page 4', { title: 'homework: page 4', domain: null }],
  ['plan work: the budget', { title: 'plan work: the budget', domain: null }],
  ['count rows +billing-migration p1', { title: 'count rows', workstream: { id: 'TODO-2' } }],
  ['write the runbook +Billing', { title: 'write the runbook', workstream: { id: 'TODO-2' } }],
  ['pay +bill +migration +todo', { title: 'pay +bill +migration +todo', workstream: null }],
  ['count rows +todo-2', { title: 'count rows', workstream: { id: 'TODO-2' } }],
  ['tiles +kitchen +todo-2', { title: 'tiles +todo-2', workstream: { id: 'TODO-1' } }],
  ['chmod +x the script, +1', { title: 'chmod +x the script, +1', workstream: null }],
  ['mail jo+kitchen about "a +kitchen b"', { workstream: null }],
  ['add a lamp to my inbox', { title: 'a lamp', captured: true }],
])('“%s”', async (text, expected) => {
  expect(await (await openFiled()).add(text)).toMatchObject(expected);
});

test('first words name a workstream only if no other begins with them, and a whole title wins', async () => {
  const { run, add } = await openFiled();
  for (const title of ['Billing alerts', 'Kitchen garden']) run('workstreams.add', { title });
  expect(await add('a +billing')).toMatchObject({ title: 'a +billing', workstream: null });
  expect(await add('a +kitchen')).toMatchObject({ workstream: { id: 'TODO-1' } });
});

test('steps, pull requests and headings go above the entry that the page names', async () => {
  const app = await openFiled();
  const before = app.run('workstreams.addHeading', { workstream: 'TODO-1', title: 'Fit' }).id;
  const lands = { workstream: 'TODO-1', before };
  for (const line of ['Measure', 'https://github.com/acme/api/pull/1', '# Buy', 'Count +billing'])
    await app.save(line, { lands });
  await app.call('capture.addPasted', { texts: ['Tiles', 'Grout'], lands });
  expect(listIn(app)).toEqual(['Measure', 'api#1', '# Buy', 'Tiles', 'Grout', '# Fit']);
  expect(listIn(app, 'TODO-2')).toEqual(['Count']);
});

test.each([
  [
    'work: Billing migration due mar 31',
    { description: 'Billing migration', domain: 'work', due: '2027-03-31' },
  ],
  ['life: Learn Zig someday', { description: 'Learn Zig', domain: 'life', planned: 'someday' }],
  ['Fix p1 alerts by friday', { description: 'Fix p1 alerts', due: '2027-03-12' }],
  ['Run every monday', { description: 'Run every monday', due: null }],
  ['Friday', { description: 'Friday', due: null }],
])('the new workstream “%s”', async (line, expected) => {
  const { core } = await openTestApp();
  expect(readWorkstreamLine(line, { now: core.clock(), locale: 'en-US' })).toMatchObject(expected);
});

test('a list that is called Work keeps its prefix, unless the line is said to be an item', async () => {
  const { run, save, add } = await openFiled();
  run('lists.create', { name: 'work', title: 'Work' });
  expect(await save('work: a chair')).toMatchObject({ list: 'work', listTitle: 'Work' });
  expect(await add('work: a chair', { kind: 'todo' })).toMatchObject({ title: 'a chair', domain: 'work' });
});

test.each([
  ['a', { planned: TODAY }, { planned: TODAY, captured: false }],
  ['call Jo friday', { planned: TODAY }, { planned: null, due: '2027-03-12' }],
  ['learn Zig someday', { planned: TODAY }, { planned: 'someday' }],
  ['ship once acme/sdk#55 merges', { planned: TODAY }, { planned: null }],
  ['file taxes by friday', { planned: 'someday' }, { planned: 'someday', due: '2027-03-12' }],
  ['life: a', { domain: 'work' }, { domain: 'life' }],
  ['a', { domain: 'work', kind: 'reminder' }, { domain: 'work', kind: 'reminder' }],
  ['watch the talk', { label: 'Smith, J', starred: true }, { labels: ['Smith, J'], starred: true }],
  ['add tiles to my list', { workstream: 'TODO-1' }, { workstream: { id: 'TODO-1' } }],
  ['a +kitchen', { workstream: 'TODO-2' }, { workstream: { id: 'TODO-1' } }],
])('“%s” on a page that gives %j', async (text, lands, expected) => {
  expect(await (await openFiled()).add(text, { lands })).toMatchObject(expected);
});

test('a tracked link is brought to the page, and not added again', async () => {
  const { save, get } = await openFiled();
  const { id } = await save(PULL);
  expect(await save(PULL, { lands: { planned: TODAY } })).toMatchObject({
    id,
    existing: true,
    changed: true,
  });
  expect(get(id).planned).toBe(TODAY);
  expect((await save(PULL, { lands: { planned: TODAY } })).changed).toBeUndefined();
});

test('notes go with an item, and are never dropped for a list', async () => {
  const { save, add } = await openFiled();
  const notes = 'Room 4\ntomorrow p1';
  expect(await add('watch the talk', { notes })).toMatchObject({ notes, due: null, captured: true });
  await expect(save('work ideas: a chair', { notes })).rejects.toThrow('Only a todo or a reminder has notes');
});

test('after “Which list?” the item is without that list’s trigger', async () => {
  const { run, save } = await openFiled();
  run('lists.create', { name: 'films', title: 'Films', triggers: ['watch X', 'X tonight'] });
  await expect(save('watch Dune')).rejects.toThrow('Which list');
  expect(await save('watch Dune', { list: 'Films' })).toMatchObject({ list: 'films', title: 'Dune' });
});

test.each([
  ['I love teaching', true],
  ['I love tea parties', true],
  ['- i love tea.', false],
  ['I cycle. I love tea', false],
])('beside “%s”, “I love tea” is offered: %s', async (text, isOffered) => {
  const { run, save } = await openFiled();
  run('aboutYou.save', { text });
  expect('advice' in (await save('work ideas: a kettle, I love tea'))).toBe(isOffered);
});

test('the command line adds to a workstream, and clears the Inbox', async () => {
  const { home, run } = await openFiled();
  const tend = commandLine(home);
  await tend.json('add', 'order tiles', '--in', '1', '--notes', 'Blue');
  expect(await tend.json('add', PULL, '--in', 'TODO-1')).toMatchObject({ kind: 'pull', id: 'TODO-1' });
  expect(await tend.json('add', `${PULL} +kitchen`)).toMatchObject({ existing: true });
  expect(run('workstreams.entries', { id: 'TODO-1' }).entries).toMatchObject([
    { item: { title: 'order tiles', notes: 'Blue' } },
    { type: 'pull', ref: 'api#7' },
  ]);
  const refused = await tend('add', 'lost', '--in', 'TODO-3');
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('not a workstream') });
  expect(await tend.json('parse', 'life: a +kitchen')).toMatchObject({
    domain: 'life',
    workstream: 'TODO-1',
  });

  const { id } = await tend.json('add', 'buy a lamp');
  expect(await tend.json('inbox')).toMatchObject([{ id, description: 'buy a lamp' }]);
  await tend.json('keep', id);
  expect((await tend('inbox')).stdout).toBe('The Inbox is clear.\n');
});

test('an assistant adds to the Inbox, reads it and keeps', async () => {
  const env = { ...process.env, TEND_HOME: (await openTestApp()).home };
  const args = [join(root, 'scripts', 'tend.cjs')];
  const { use, close } = await connectAssistant({ command: process.execPath, args, env });
  onTestFinished(close);
  await use('add_todo', { description: 'Buy a lamp' });
  expect((await use('get_inbox', {})).data.items).toMatchObject([{ id: 'TODO-1', area: null }]);
  await use('keep_todos', { ids: ['TODO-1'] });
  expect((await use('get_inbox', {})).data.items).toEqual([]);
});
