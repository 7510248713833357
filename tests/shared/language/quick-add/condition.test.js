import { expect, test } from 'vitest';
import { readCapture } from '../../../../src-shared/language/capture';
import { readWait } from '../../../../src-shared/language/quick-add/condition';
import { momentAt } from '../../../../src-shared/time/moment';

// It is Wednesday 10 March.
const options = { now: momentAt('2027-03-10T15:00:00Z', 'America/New_York'), locale: 'en-US' };
const read = (text, more) => readCapture(text, { ...options, ...more });
const on = 'acme/sdk#55';
const link = 'https://github.com/acme/sdk/pull/55';
const unreviewed = { event: 'unreviewed', on, by: '2027-03-11' };

const CONDITIONS = [
  [`once ${on} merges`, { event: 'merged', on }],
  [`when ${on} is merged`, { event: 'merged', on }],
  [`as soon as PR ${on} lands`, { event: 'merged', on }],
  [`After ${link} has been merged`, { event: 'merged', on: link }],
  [`when ${on} closes`, { event: 'closed', on }],
  [`once ${on} is approved`, { event: 'approved', on }],
  [`when ${on} goes green`, { event: 'green', on }],
  [`when ${on} passes CI`, { event: 'green', on }],
  [`when CI passes on ${on}`, { event: 'green', on }],
  [`once CI on ${on} is green`, { event: 'green', on }],
  ['after TODO-7', { event: 'done', on: 'TODO-7' }],
  ['once todo-7 is done', { event: 'done', on: 'TODO-7' }],
  [`if ${on} has no review by Thursday`, unreviewed],
  [`if ${on} isn't reviewed by tomorrow`, unreviewed],
  [`unless ${on} is reviewed by thu 3pm`, { ...unreviewed, by: '2027-03-11T15:00' }],
];

test.each(CONDITIONS)('“%s” is read before the work, after it and alone', (words, wait) => {
  const work = 'announce SDK 4.0';
  const lines = [
    `${work} ${words}`,
    `${work}, ${words}.`,
    `${work} (${words})`,
    `${words}, ${work}`,
    `${words} ${work}`,
    `${words}, then ${work}`,
  ];
  for (const line of lines) {
    const { title, highlights, ...reading } = read(line);
    expect(reading, line).toMatchObject({ kind: 'todo', type: 'General', due: null, links: [], wait });
    expect(title.replace(/\.$/, ''), line).toBe(work);
    expect(highlights.map(({ start, end }) => line.slice(start, end))).toEqual([words]);
  }
  expect(readWait(words, options)).toEqual(wait);
});

test('the todo keeps a date, a priority and a link of its own', () => {
  expect(read(`announce it once ${on} merges due fri p1`)).toMatchObject({
    title: 'announce it',
    due: '2027-03-12',
    priority: 'P1',
    wait: { on },
  });
  expect(read(`remind me to tell Bo when ${on} lands`)).toMatchObject({
    kind: 'todo',
    title: 'tell Bo',
    wait: { on },
  });
  expect(read(`review acme/api#9 once ${on} merges`)).toMatchObject({
    type: 'Review',
    title: 'review acme/api#9',
    wait: { on },
  });
  expect(read(`merge ${on} when it goes green`)).toMatchObject({
    title: `merge ${on}`,
    wait: { event: 'green', on },
  });
});

test.each([
  `announce once ${on} merges and the docs are up`,
  `announce once ${on} merges into main`,
  `announce once ${on} and acme/api#9 merge`,
  `announce after TODO-7 and after TODO-8`,
  `announce 2 days after ${on} merges`,
  `announce when ${on} is deployed on Thursday`,
  `ping Bo if ${on} is not merged by Thursday`,
  `ping Bo if ${on} merges by Thursday`,
  `ping Bo if ${on} has no review by February 30`,
  `announce once ${on} is approved by Bo`,
  'announce once #55 merges',
  'announce once TODO-7 merges',
  `once ${on} merges into main, announce`,
  'after TODO-7 ships tell Bo',
])('“%s” stays text, and Tend says so', (line) => {
  expect(read(line)).toMatchObject({ title: line, due: null, wait: null, unreadWait: expect.any(String) });
});

test.each([
  `check if ${on} is green`,
  'look after TODO-7',
  `say "once ${on} merges"`,
  'stretch after lunch break',
])('“%s” has no condition', (line) => expect(read(line)).toMatchObject({ wait: null, unreadWait: null }));

test('a condition can be turned back into plain text', () => {
  const line = 'announce after TODO-7';
  expect(read(line, { plain: read(line).highlights })).toMatchObject({
    title: line,
    wait: null,
    unreadWait: null,
  });
});

test('a typed repeat makes a reminder unless a todo is asked for', () => {
  const repeating = { title: 'water the plants', repeat: { rule: expect.stringContaining('WEEKLY') } };
  expect(read('water the plants every friday')).toMatchObject({ ...repeating, kind: 'reminder' });
  expect(read('water the plants every friday', { kind: 'todo' })).toMatchObject({
    ...repeating,
    kind: 'todo',
  });
  expect(read('todo: water the plants every friday')).toMatchObject({ ...repeating, kind: 'todo' });
});
