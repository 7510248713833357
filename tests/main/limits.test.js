import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkJsonNesting, checkNesting } from '../../src-shared/text/nesting';
import { askApp } from '../../src-main/doors/socket/client';
import { readKey, writeKey } from '../../src-main/formats/markdown/lists/frontmatter';
import { readCapture } from '../../src-shared/language/capture';
import { LIMITS } from '../../src-shared/limits';
import { optionsAt } from '../shared/language/quick-add/options.js';
import { openTestApp, scratchFolder } from '../support/app.js';
import { commandLine } from '../support/cli.js';
import { serveApp } from '../support/socket.js';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const TOO_DEEP = 'nested deeper than the limit of 100 levels';

function fileOf(name, text) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

test('text is kept whole up to its limit, and refused past it', async () => {
  const app = await openTestApp();
  const todo = { description: 'a'.repeat(LIMITS.title), notes: 'b'.repeat(LIMITS.notes) };
  expect(app.get(app.run('items.add', todo).id)).toMatchObject(todo);
  expect(() => app.run('items.add', { description: `${todo.description}a` })).toThrow('10,000 characters');
  expect(() => app.run('items.add', { ...todo, notes: `${todo.notes}b` })).toThrow('1,000,000 characters');
});

test('quick-add does not read a line that is too long to save', () => {
  const line = (length) => 'pay rent tomorrow'.padStart(length);
  expect(readCapture(line(LIMITS.title), optionsAt())).toMatchObject({ due: '2027-03-11', problem: null });
  expect(readCapture(line(LIMITS.title + 1), optionsAt())).toMatchObject({
    due: null,
    problem: 'The text is longer than the limit of 10,000 characters.',
  });
});

test('a file that is too large is refused', async () => {
  const path = fileOf('todo.txt', '');
  truncateSync(path, LIMITS.fileBytes + 1);
  await expect((await openTestApp()).call('import.run', { path })).rejects.toThrow('limit of 200 MB');
});

test('nesting counts up to the limit, and brackets in strings do not count', () => {
  for (const check of [checkJsonNesting, (name, json) => checkNesting(name, JSON.parse(json))]) {
    expect(() => check('It', nested(LIMITS.nesting))).not.toThrow();
    expect(() => check('It', JSON.stringify(['\\', `"${nested(500)}`]))).not.toThrow();
    expect(() => check('It', nested(LIMITS.nesting + 1))).toThrow(TOO_DEEP);
  }
});

const task = `{"uuid":"1","description":"Mend","status":"pending","other":${nested(20_000)}}`;

test.each([
  ['cases.json', `{"cases":[{"title":"Mend","other":${nested(20_000)}}]}`],
  ['tend.json', `{"format":"tend","version":1,"todos":${nested(20_000)}}`],
  ['tasks.json', `[${task}]`],
  ['tasks.jsonl', `${task}\n${task}`],
  ['tasks.ics', 'BEGIN:VTODO\n'.repeat(20_000) + 'END:VTODO\n'.repeat(20_000)],
])('%s is refused when nested too deep', async (name, text) => {
  const app = await openTestApp();
  await expect(app.call('import.run', { path: fileOf(name, text) })).rejects.toThrow(TOO_DEEP);
});

test('frontmatter holds the longest title, and what nests is kept as text', () => {
  const title = `"${"'[".repeat(LIMITS.title / 2 - 1)}"`;
  expect(readKey(writeKey([], 'title', title), 'title')).toBe(title);
  for (const value of [nested(4000), nested(20_000), `!tag ${nested(4000)}`])
    expect(readKey(['---', `title: ${value}`, '---'], 'title')).toBe(value);
});

test('the socket refuses a body that is nested too deep', async () => {
  const { core, home } = await openTestApp();
  onTestFinished((await serveApp(core)).close);
  await expect(askApp(home, '/cli/items.add', { notes: JSON.parse(nested(200)) })).rejects.toThrow(TOO_DEEP);
});

test('the MCP server answers input that is too deep, and stops at a message that is too long', async () => {
  const serve = (value) => {
    const input = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"propose","arguments":{"changes":${value}}}}\n`;
    return commandLine(scratchFolder(), { input })('mcp');
  };
  expect((await serve(nested(20_000))).stdout).toContain(TOO_DEEP);
  const { code, stderr } = await serve(`"${'a'.repeat(LIMITS.mcpBytes)}"`);
  expect(stderr).toContain('over the limit of 8 MB');
  expect(code).not.toBe(0);
});
