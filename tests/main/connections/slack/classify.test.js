import { expect, test } from 'vitest';
import { classify } from '../../../../src-main/connections/slack/classify';

const PR = 'https://github.com/acme/api/pull/12';
const ISSUE = 'https://github.com/acme/api/issues/7';

test.each([
  [`Hey @me, can you review the retry fix? ${PR}`, 'Review', 'Retry fix'],
  [`@me PTAL ${PR} :pray:`, 'Review', ''],
  ['could you take a look at acme/api#12 when you get a chance?', 'Review', ''],
  [`[The cache rewrite](${PR}) is ready for review`, 'Review', 'Cache rewrite'],
  [`Can I get a review on ${PR}? Thanks!`, 'Review', ''],
  [`Thanks for the review, could you take another look? ${PR}`, 'Review', ''],
  [`Thanks for the review on ${PR}`, 'General', 'Thanks for the review on api#12'],
  [`FYI merged ${PR}`, 'General', 'Merged api#12'],
  [`I reviewed ${PR}`, 'General', 'I reviewed api#12'],
  [`I'll take a look at ${PR}`, 'General', "I'll take a look at api#12"],
  [`No need to review ${PR}`, 'General', 'No need to review api#12'],
  [`Login fails on Safari, see ${ISSUE}`, 'Issue', 'Login fails on Safari'],
  [`Can you look into ${ISSUE}?`, 'Issue', ''],
  ['Can you review the budget?', 'General', 'Review the budget'],
  [
    'Hi team! Q1 is over. Could you please send the report by 10:30? Thanks',
    'General',
    'Send the report by 10:30',
  ],
  ['https://docs.test/plan', 'General', 'Look at docs.test'],
  [`${PR} needs a second pair of eyes`, 'Review', ''],
  [`Two for review: ${PR} and ${PR}3`, 'Review', ''],
  [`Can you approve ${PR}? Fixes ${ISSUE}`, 'Review', ''],
  [`Review requested by ana\n[#12 Add caching](${PR})`, 'Review', 'Add caching'],
  ['acme/web#78 is biting customers, can you pick it up?', 'Issue', 'Biting customers'],
  [`FYI I merged ${PR}, thanks`, 'General', 'I merged api#12'],
  [PR, 'General', 'Look at api#12'],
  [
    'Hi team! Hope you all had a great weekend. Quick reminder: expense reports are due Thursday.',
    'General',
    'Expense reports are due Thursday',
  ],
  ['Action items\n• @me update the on-call runbook', 'General', 'Update the on-call runbook'],
  [
    'getting this in prod:\n```\nTypeError: no id\n  at save\n```',
    'General',
    'Getting this in prod: TypeError: no id',
  ],
  [
    'Sorry to bother you, but would you mind sending me the Q&A slides from #all-hands?',
    'General',
    'Send me the Q&A slides from #all-hands',
  ],
  ['~~Meeting at 3~~ Meeting at 4', 'General', 'Meeting at 4'],
  ['Please send the quarterly …', 'General', 'Send the quarterly…'],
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
