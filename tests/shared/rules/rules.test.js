import { expect, test } from 'vitest';
import { findLinks } from '../../../src-shared/text/links';
import { DEFAULT_GUIDELINES } from '../../../src-shared/records/settings';
import { isOverdue, momentAt } from '../../../src-shared/time/moment';
import { defaultPriority } from '../../../src-shared/rules/guidelines';
import { labelOf } from '../../../src-shared/rules/label';
import { effectivePriority } from '../../../src-shared/rules/priority';

test.each([
  ['P4', '2027-03-09', 'P0'],
  ['P4', '2027-03-10T23:00', 'P0'],
  ['P4', '2027-03-12', 'P3'],
  ['P0', '2027-03-11', 'P0'],
  ['P4', '2027-03-13', 'P4'],
  ['P2', null, 'P2'],
])('%s due %s counts as %s on 10 March', (priority, due, effective) => {
  expect(effectivePriority(priority, due, '2027-03-10')).toBe(effective);
});

test('a day due tomorrow is still tomorrow in Los Angeles when UTC has reached it', () => {
  const now = momentAt('2027-03-11T01:30:00Z', 'America/Los_Angeles');
  expect(now.local).toBe('2027-03-10T17:30');
  expect(isOverdue('2027-03-10', now)).toBe(false);
  expect(effectivePriority('P3', '2027-03-11', now.today)).toBe('P2');
});

test.each([
  ['Review', '', 'Review acme/web#9 Paginate', 'Review: web#9 Paginate'],
  ['PR', 'Open', '[api#4](https://github.com/acme/api/pull/4): Retry', 'Get reviews: api#4 Retry'],
  ['PR', 'Draft, CI failing', 'acme/api#4 Retry', 'Finish draft: api#4 Retry'],
  ['PR', 'Approved, CI failing', 'acme/api#4 Retry', 'Fix CI: api#4 Retry'],
  ['PR', 'Approved, no conflicts', 'Retry https://github.com/acme/api/pull/4', 'Merge: api#4 Retry'],
  ['PR', 'Not approved', '[Retry](https://github.com/acme/api/pull/4)', 'Get reviews: api#4 Retry'],
  ['PR', 'Approved', 'merge acme/api#4', 'Merge: api#4'],
  ['PR', 'Approved', 'Merge acme/api#4 before the freeze', 'Merge: api#4 before the freeze'],
  ['PR', 'Approved', 'acme/api#4 Merge sort for lists', 'Merge: api#4 Merge sort for lists'],
  ['PR', 'CI failing', 'fix CI on acme/api#4 Retry', 'Fix CI: api#4 Retry'],
  ['Issue', '', 'implement acme/api#5 in Rust', 'Implement: api#5 in Rust'],
  ['Issue', '', 'Return Vec<String> (acme/api#5)', 'Implement: api#5 Return Vec<String>'],
  ['Workstream', '2/4 PRs merged', 'Billing', 'Workstream: Billing (2/4 PRs merged)'],
  ['Process', 'Step 2', 'Release', 'Process: Release'],
  ['General', 'Approved', 'a || b, see acme/api#4', 'a || b, see acme/api#4'],
])('a %s that is “%s” is labelled for its next action', (type, status, description, label) => {
  expect(labelOf({ type, status, description, links: [] }).label).toBe(label);
});

test('the guidelines supply default priorities, also after the user has rewritten them', () => {
  const levels = ['Review', 'Issue', 'PR', 'Draft', 'General'].map((kind) =>
    defaultPriority(DEFAULT_GUIDELINES, kind),
  );
  expect(levels).toEqual(['P1', 'P2', 'P2', 'P3', 'P3']);
  expect(defaultPriority('* **P0**: fires and review requests', 'Review')).toBe('P0');
  expect(defaultPriority('', 'Review')).toBe('P1');
});

test('links are found without the punctuation around them', () => {
  const text =
    'See [it](https://a.example/x), (https://b.example/y) and https://c.example/Foo_(bar). javascript:x';
  expect(findLinks(text)).toEqual([
    'https://a.example/x',
    'https://b.example/y',
    'https://c.example/Foo_(bar)',
  ]);
});
