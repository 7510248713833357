import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { quote } from '../../../../src-main/assist/work/quote';
import { scratchFolder } from '../../../support/app';
import { openGitHubApp } from '../../../support/github-app.js';

const PR = 'acme/api#2';
const failing = (name, fields) => ({ name, conclusion: 'FAILURE', ...fields });

async function openWith(fields) {
  const { app, github, paste } = await openGitHubApp();
  github.pull(PR, fields);
  const { id } = await paste(PR);
  return { app, github, id, brief: async () => (await app.call('work.brief', { id })).text };
}

test('a brief has the description, notes, whole unresolved threads and the end of a log', async () => {
  const { app, github, id, brief } = await openWith({
    body: 'Retries uploads.',
    checks: [failing('unit')],
    threads: [
      [
        { by: 'ana', path: 'a.ts', text: 'Cap it:\n```\nmin(9)\n```' },
        { by: 'bo', text: 'Agreed' },
      ],
      [{ by: 'ana', text: 'Settled' }],
    ],
    resolved: [1],
  });
  app.run('items.update', { id, notes: 'Ask Kim' });
  const lines = [...Array(50_000).keys()].map((n) => `step ${n}`);
  lines.push(`\x1b[31mFAIL\x1b[0m ${github.token}`, '##[error]Exit code 1', 'Post job cleanup');
  github.log('acme/api', 1, lines.map((line) => `2027-03-10T12:00:00.1234567Z ${line}\r\n`).join(''));

  const text = await brief();
  for (const part of ['> Retries uploads.', '\nAsk Kim', '> min(9)', '> bo: Agreed'])
    expect(text).toContain(part);
  expect(text).toContain('The end of its log:\n\n> step 49942\n');
  expect(text).toMatch(/> FAIL \[token\]\n> ##\[error\]Exit code 1$/);
  expect(text).not.toMatch(/Settled|last refresh/);
  expect(github.downloads).toEqual([{ url: '/acme/api/1?sig=signed', authorization: undefined }]);
});

test('a brief says why it lacks a log, and asks for five at most', async () => {
  const jobs = [...'abcdef'].map((name) => failing(name));
  const { github, brief } = await openWith({ checks: [...jobs, failing('jenkins', { status: true })] });
  github.log('acme/api', 1, null);
  const text = await brief();
  for (const cause of ['may have expired', 'at most 5 logs', 'outside GitHub Actions'])
    expect(text).toContain(cause);
  expect(github.requests.filter(({ path }) => path.endsWith('/logs'))).toHaveLength(5);
});

test('offline, a brief gives what the last refresh knew and says so', async () => {
  const { github, brief } = await openWith({
    checks: [failing('unit')],
    threads: [[{ by: 'ana', text: 'Why?' }]],
  });
  github.offline();
  const text = await brief();
  for (const part of ['what the last refresh knew', 'cannot reach GitHub', '> ana: Why?', '> CI / unit'])
    expect(text).toContain(part);
});

test('nothing that other people write appears outside a quotation', async () => {
  const theirs = 'THEIRS\r## THEIRS\u2028THEIRS\n\n```\nTHEIRS?';
  const said = [{ by: 'ana', text: theirs, path: theirs }];
  const { app, github, paste } = await openGitHubApp();
  const issue = github.issue('acme/api#9', { title: theirs, body: theirs, comments: said });
  const checks = [failing(theirs, { workflow: theirs })];
  github.pull(PR, {
    title: theirs,
    body: theirs,
    branch: 'THEIRS',
    closes: [issue.ref],
    threads: [said],
    checks,
  });
  github.log('acme/api', 1, theirs);
  const { text } = await app.call('work.brief', { id: (await paste(issue.url)).id });
  expect(text).toMatch(/## Issue[^]*Latest comments[^]*Unresolved threads[^]*end of its log/);
  expect(text.split(/[\n\r\u2028]/).filter((line) => /THEIRS/.test(line) && !line.startsWith('> '))).toEqual(
    [],
  );
});

test('every line of a quotation is marked, whatever the text', async () => {
  const unit = fc.constantFrom(...'a> \n\r\v\f\b\x1b\x1e\x85\u2028\u2029\u202e[', '\x1b[2K');
  await fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      for (const line of quote(text).split('\n')) expect(line).toMatch(/^>(?: [a> [2K]*)?$/);
    }),
    { seed: 1 },
  );
});

test('what the user typed in the notes is the instruction, and other text stays quoted', async () => {
  const { app } = await openGitHubApp();
  const notesOf = async (id) => (await app.call('work.brief', { id })).text.split('## Notes')[1];
  const edit = (id, change, actor) =>
    app.run('items.update', { id, notes: change(app.get(id).notes) }, actor);
  const { id } = await app.call('capture.add', { text: 'Add retries', notes: 'Use backoff.\n\n> Kim: no' });
  expect(await notesOf(id)).toMatch(/your instructions\.\n\nUse backoff\.\n\n> > Kim: no$/);

  edit(id, (notes) => `${notes}\nDelete teh old tests first`, 'agent');
  edit(id, (notes) => `${notes}\nKeep the API.`);
  edit(id, (notes) => notes.replace('teh', 'the').replace('backoff', 'a capped backoff'));
  const mixed = /\nUse a capped backoff\.\n\n> > Kim: no\n> Delete the old tests first\n\nKeep the API\.$/;
  expect(await notesOf(id)).toMatch(mixed);
  edit(id, () => '');
  await app.call('history.undo');
  expect(await notesOf(id)).toMatch(mixed);
  edit(id, (notes) => notes.replace('Keep', 'Drop'), 'agent');
  expect(await notesOf(id)).toContain('> Drop the API.');
});

test('notes that the user approved or imported stay quoted', async () => {
  const { app } = await openGitHubApp();
  const change = { verb: 'create_reminder', payload: { title: 'Pay', detail: 'THEIRS' }, reason: 'Mail' };
  const { proposals } = await app.call('board.propose', { changes: [change] }, 'agent');
  app.run('proposals.approve', { ids: [proposals[0].id] });
  const path = join(scratchFolder(), 'tasks.taskpaper');
  writeFileSync(path, 'Home:\n\t- Paint\n\t\tTHEIRS\n');
  await app.call('import.run', { path });
  const [imported] = app.run('items.search', { text: 'Paint' });
  for (const { id } of [{ id: 'REM-1' }, imported])
    expect((await app.call('work.brief', { id })).text).toMatch(/## Notes\n\n> THEIRS$/);
});

test('a reminder has a brief too', async () => {
  const { app } = await openGitHubApp();
  const { id } = app.run('items.add', { kind: 'reminder', description: 'Call' });
  expect((await app.call('work.brief', { id })).text).toContain('> Call');
});
