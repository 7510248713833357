import { expect, test } from 'vitest';
import { Topics } from '../../../../src-main/connections/slack/topics';

test.each([
  ['Renew the TLS certificate', 'Please renew TLS certificates!', 'T1'],
  ['Book a café', 'Remember to book the cafe', 'T1'],
  ['Pay invoice 12', 'Pay invoice 13', undefined],
  ['Send the March report', 'Send the April report', undefined],
  ['Call Ana', 'Call Bo', undefined],
  ['Draft plan A', 'Draft the plan', undefined],
  ['Copy staging to production', 'Copy production to staging', undefined],
  ['Look at this', 'Look at this', undefined],
  ['Saved Slack message', 'Saved Slack message', undefined],
  ['', '', undefined],
])('%j and %j give %s', (added, sought, id) => {
  const topics = new Topics();
  topics.add('T1', added);
  expect(topics.find(sought)).toBe(id);
});

test('one title is found among 100,000 alike', () => {
  const topics = new Topics();
  for (let n = 0; n < 100_000; n++) topics.add(`T${n}`, `Pay invoice ${n}`);
  expect(topics.find('Pay the invoice 4321')).toBe('T4321');
});
