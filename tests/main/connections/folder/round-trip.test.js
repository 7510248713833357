import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRIORITIES, TODO_TYPES } from '../../../../src-shared/records';
import { withoutStepIds } from '../../../../src-shared/records';
import { openTestApp, scratchFolder } from '../../../support/app.js';

const PIECES = [
  ...['Pay', 'rent', 'é', '日本', '🙂', ' ', ' ', '|', '\\', '*', '`', '#', '- ', '[x]', '"', ':', ',', '—'],
  ...['<!--', '-->', '---', '```', '## Notes', '[a](https://example.com/a)', 'P1', '2027-01-02', '<br>'],
];
const textOf = (pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((parts) => parts.join('').trim());
const line = textOf(PIECES);
const title = line.filter(Boolean);
const day = fc.option(fc.constantFrom('2027-03-01', '2026-12-31', '2027-01-02'));

const todo = fc.record({
  description: title,
  type: fc.constantFrom(...TODO_TYPES),
  status: line,
  priority: fc.constantFrom(...PRIORITIES),
  due: fc.oneof(day, fc.constant('2027-04-05T09:30')),
  done: day,
  notes: textOf([...PIECES, '\n', '\n', '\n\n']),
  checklist: fc.array(fc.record({ title, done: fc.boolean() }), { maxLength: 2 }),
});
const list = fc.record({
  name: fc.constantFrom('books', 'to watch', 'Bücher', 'a.b'),
  title,
  description: line,
  triggers: fc.uniqueArray(title, { maxLength: 2 }),
  formatNotes: line,
  items: fc.array(title, { maxLength: 4 }),
});
const data = fc.record({
  todos: fc.array(todo, { minLength: 1, maxLength: 6 }),
  lists: fc.uniqueArray(list, { selector: ({ name }) => name, maxLength: 2 }),
});

const TODO_FIELDS = ['id', 'description', 'type', 'status', 'priority', 'due', 'done', 'notes', 'checklist'];
const pick = (record, fields) => Object.fromEntries(fields.map((field) => [field, record[field]]));

const contentOf = (app) => ({
  todos: app.store
    .all(`SELECT public_id AS id FROM items WHERE kind = 'todo' ORDER BY number`)
    .map(({ id }) => pick(withoutStepIds(app.get(id)), TODO_FIELDS)),
  lists: app
    .run('lists.all')
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map((each) => ({
      ...pick(each, ['name', 'title', 'description', 'triggers', 'formatNotes']),
      items: app.run('lists.items', { list: each.id }).rows.map(({ text }) => text),
    })),
});

test.each(['import.run', 'folder.choose'])('export, then %s, gives the same data', async (command) => {
  await fc.assert(
    fc.asyncProperty(data, async ({ todos, lists }) => {
      const [from, to, path] = [await openTestApp(), await openTestApp(), scratchFolder()];
      for (const each of todos) from.run('items.add', each);
      for (const each of lists) from.run('lists.create', each);
      await from.call('folder.export', { path });
      await to.call(command, { path });
      expect(contentOf(to)).toEqual(contentOf(from));
    }),
    { seed: 6, numRuns: 30, endOnFailure: true },
  );
});
