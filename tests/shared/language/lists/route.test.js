import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCapture } from '../../../../src-shared/language/capture';
import { isListName, itemsIn, listNameFor } from '../../../../src-shared/records/list-names';
import { momentAt } from '../../../../src-shared/time/moment';

const lists = [
  { name: 'films-to-watch', title: 'Films to watch', triggers: ['watch X', 'film'] },
  { name: 'books', title: 'Books', triggers: ['book', 'read X', 'X by Y', 'X to skim'] },
  { name: 'workout', title: 'Workout', triggers: [] },
  { name: 'gifts', title: 'Gift ideas', triggers: ['gift'] },
];
const now = momentAt(Date.parse('2027-03-10T15:00:00Z'), 'America/New_York');
const read = (text) => readCapture(text, { now, locale: 'en-US', lists });

test.each([
  ['in films-to-watch — Dune Part Two', { intent: 'add', text: 'Dune Part Two', lists: ['films-to-watch'] }],
  ['add squats to my workout', { intent: 'add', text: 'squats', lists: ['workout'], guessed: false }],
  ['add Back to the Future to films', { text: 'Back to the Future', lists: ['films-to-watch'] }],
  ['books: Friday at 3pm', { text: 'Friday at 3pm', lists: ['books'] }],
  ['watch Alien', { intent: 'add', text: 'Alien', lists: ['films-to-watch'], guessed: true }],
  ['read Emma', { text: 'Emma', lists: ['books'], typedLine: 'read Emma' }],
  ['Emma to skim', { text: 'Emma', lists: ['books'] }],
  ['Emma by Austen', { text: 'Emma by Austen', lists: ['books'] }],
  ['a book as a gift', { intent: 'add', lists: ['books', 'gifts'] }],
  ['add milk to the list', { intent: 'add', text: 'milk', lists: [] }],
  ['add milk to my shopping list', { intent: 'create', text: 'milk', name: 'shopping' }],
  ['mark Alien as done', { intent: 'check', text: 'Alien' }],
  ['mark Alien as not done', { intent: 'uncheck', text: 'Alien' }],
  ['check off Emma in books', { intent: 'check', text: 'Emma', list: 'books' }],
  ['show my books', { intent: 'show', lists: ['books'] }],
])('%s', (text, route) => expect(read(text).route).toMatchObject(route));

test.each([
  ['add retries to the uploader', 'todo'],
  ['add tests to my PR', 'todo'],
  ['show the demo', 'todo'],
  ['give Sam read access to the repo', 'todo'],
  ['read-only replica for staging', 'todo'],
  ['"please" read this', 'todo'],
  ['ask Bo to skim the draft', 'todo'],
  ['Read the RFC by friday p1', 'todo'],
  ['read the RFC p1', 'todo'],
  ['return the book tomorrow', 'todo'],
  ['remove the flag from the uploader', 'todo'],
  ['complete TODO-3 paperwork', 'todo'],
  ['"delete TODO-3"', 'todo'],
  ['fix the bookkeeping job', 'todo'],
  ['"watch Alien"', 'todo'],
  ['watch https://github.com/acme/api/pull/4', 'todo'],
  ['remind me to watch Alien', 'reminder'],
  ['watch Alien at 8pm', 'reminder'],
])('“%s” is a %s', (text, kind) => expect(read(text)).toMatchObject({ kind, route: null }));

test('“add task” makes a todo when there is no list of tasks', () => {
  expect(read('add task renew the domain')).toMatchObject({
    kind: 'todo',
    title: 'renew the domain',
    route: null,
  });
});

test.each([
  ['track this issue https://github.com/acme/api/issues/4', 'Issue', 'https://github.com/acme/api/issues/4'],
  ['add a review request acme/api#4 by tomorrow', 'Review', 'review acme/api#4'],
  ['add a review step to acme/api#4', 'General', 'add a review step to acme/api#4'],
])('“%s” is a todo of type %s', (text, type, title) =>
  expect(read(text)).toMatchObject({ type, title, route: null }),
);

test('a named list takes any words as they are', async () => {
  const word = fc.constantFrom(
    'tomorrow',
    'p1',
    'every',
    'day',
    'film',
    'to',
    'books',
    '3pm',
    'é',
    '#1',
    '—',
  );
  await fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (words) => {
      const text = `Item ${words.join(' ')}`;
      expect(read(`in workout — ${text}`).route).toMatchObject({ text, lists: ['workout'] });
    }),
    { seed: 6 },
  );
});

test('any title gives a file name that stays in its folder', async () => {
  await fc.assert(
    fc.property(
      fc.oneof(fc.string(), fc.string({ unit: 'binary' }), fc.constantFrom('../x', 'index', 'CON')),
      (title) => {
        const name = listNameFor(title);
        expect(isListName(name)).toBe(true);
        expect(name).not.toMatch(/[/\\]|^\./);
      },
    ),
    { seed: 6 },
  );
});

test('pasted lines lose their bullets and blank lines', () => {
  expect(itemsIn('- Alien\r\n\r\n* [ ] Heat\n3. Up\n2001: A Space Odyssey')).toEqual([
    'Alien',
    'Heat',
    'Up',
    '2001: A Space Odyssey',
  ]);
});
