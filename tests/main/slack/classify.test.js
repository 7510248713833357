import { expect, test } from 'vitest';
import { classify } from '../../../src-main/slack/classify';

const PR = 'https://github.com/acme/api/pull/12';
const ISSUE = 'https://github.com/acme/api/issues/7';

test.each([
  [`Hey @me, can you review the retry fix? ${PR}`, 'Review', 'Retry fix'],
  [`@me PTAL ${PR} :pray:`, 'Review', ''],
  ['could you take a look at acme/api#12 when you get a chance?', 'Review', ''],
  [`[The cache rewrite](${PR}) is ready for review`, 'Review', 'Cache rewrite'],
  [`Can I get a review on ${PR}? Thanks!`, 'Review', ''],
  [`Thanks for the review, could you take another look? ${PR}`, 'Review', ''],
  [`Thanks for the review on ${PR}`, 'General', 'Thanks for the review'],
  [`FYI merged ${PR}`, 'General', 'Merged'],
  [`I reviewed ${PR}`, 'General', 'I reviewed'],
  [`I'll take a look at ${PR}`, 'General', "I'll take a look"],
  [`No need to review ${PR}`, 'General', 'No need to review'],
  [`Login fails on Safari, see ${ISSUE}`, 'Issue', 'Login fails on Safari'],
  [`Can you look into ${ISSUE}?`, 'Issue', ''],
  ['Can you review the budget?', 'General', 'Review the budget'],
  [
    'Hi team! Q1 is over. Could you please send the report by 10:30? Thanks',
    'General',
    'Send the report by 10:30',
  ],
  ['https://docs.test/plan', 'General', 'Look at docs.test'],
  [':tada:', 'General', 'Saved Slack message'],
])('%s is %s, titled %j', (text, type, title) => expect(classify(text)).toMatchObject({ type, title }));

test('the references fit the type, once each and in order', () => {
  const { refs } = classify(`Please review [acme/api#12](${PR}) and acme/web#3, which fix ${ISSUE}`);
  expect(refs.map(({ number, kind }) => [number, kind])).toEqual([
    [12, 'pull'],
    [3, null],
  ]);
});

test('a long title is cut at a word', () => {
  expect(classify('update everything '.repeat(5000)).title).toMatch(
    /^Update.{50,70} (?:update|everything)…$/,
  );
});
