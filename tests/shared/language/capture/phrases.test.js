import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPhrase } from '../../../../src-shared/language/capture/phrases';

const each = (reading, ...lines) => lines.map((line) => [line, reading]);
const view = (name) => ({ intent: 'view', view: name });
const fact = (subject, claim) => ({ intent: 'fact', subject, claim });
const API = { ref: 'acme/api#12' };

const PHRASES = [
  ...each({ intent: 'incomplete' }, 'add a todo', 'track this issue', 'add a review request'),
  ...each(
    view('todos'),
    "what's on my todo list?",
    'What’s on my list',
    'show todos',
    'show me my to-dos',
    '/todo',
  ),
  ...each(view('due-soon'), "what's due soon?", 'whats due', 'What is due soon', 'anything due soon?'),
  ...each(view('today'), 'today', "what's due today?", 'what should I do right now?'),
  ...each(
    { intent: 'refresh' },
    'update',
    'update todo status',
    'check on my todos',
    'refresh',
    '/todo update',
    'Please update my todos.',
  ),
  ...each(
    { intent: 'scan', source: 'github' },
    'scan my assigned issues',
    'create todos for my assigned issues',
    'scan GitHub',
  ),
  ...each(
    { intent: 'scan', source: 'slack' },
    'add my slack saved messages as todos',
    'import saved for later',
    'import my saved Slack messages',
  ),
  ...each(
    { intent: 'sweep' },
    'review my reminders',
    'check my reminders',
    'what reminders can I close?',
    'clean up my reminders',
    'clear out my reminders',
    'tidy my reminders',
    'close the old reminders',
    'close the stale reminders',
    'close the done reminders',
    'which reminders are still relevant?',
    'which reminders are worth keeping',
    'go through my reminders',
  ),
  ...each({ intent: 'folder', path: undefined }, 'change todo directory', 'set todo path'),
  ['set todo path to ../notes', { intent: 'folder' }],
  ['set todo path to notes/todo', { intent: 'folder' }],
  ['set todo path to "/srv/My Todos"', { intent: 'folder', path: '/srv/My Todos' }],
  ...each(
    fact(API, 'merged'),
    'acme/api#12 has been merged',
    'Acme/API#12 merged',
    'acme/api#12 just got merged!',
    'I merged https://github.com/acme/api/pull/12',
    'PR acme/api#12 was merged yesterday',
  ),
  ...each(
    fact({ id: 'TODO-4' }, 'closed'),
    'I closed TODO-4',
    "I've just closed todo-4",
    'TODO-4 is now closed',
  ),
  ['TODO-3 got approved', fact({ id: 'TODO-3' }, 'approved')],
  ['I approved api#12', fact({ ref: 'api#12' }, 'approved by you')],
  ['issue 7 was reopened', fact({ ref: '#7' }, 'reopened')],
  ['the rate limit PR has been merged', fact({ words: 'rate limit' }, 'merged')],
];

test.each(PHRASES)('“%s” is a phrase', (line, reading) => expect(readPhrase(line)).toMatchObject(reading));

test.each([
  'update the docs',
  'update todo status page',
  'refresh the token',
  'refresh tomorrow',
  '"update"',
  'call Jo today',
  'today call Jo',
  'check on my parents',
  'show todos in the sidebar',
  'scan my passport',
  'import saved searches',
  'set todo path in the installer',
  'add a todo list to the README',
  'check that acme/api#12 has been merged',
  'get acme/api#12 merged',
  'get TODO-3 approved',
  'deploy once acme/api#12 is merged',
  'acme/api#12 has been merged, tell Sam',
  'acme/api#12 has not been merged',
  'TODO-3 is done?',
  'I closed the window',
  'the office is closed',
])('“%s” is no phrase', (line) => expect(readPhrase(line)).toBeNull());

test('a phrase with work before or after it is no phrase', async () => {
  const lines = fc.constantFrom(...PHRASES.filter(([, { path }]) => !path).map(([line]) => line));
  const work = fc.constantFrom('write to Sam', 'document it', 'and then ship');
  await fc.assert(
    fc.property(
      lines,
      work,
      (line, more) => !readPhrase(`${line} ${more}`) && !readPhrase(`${more} ${line}`),
    ),
    { seed: 1 },
  );
});
