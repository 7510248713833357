import { expect, test } from 'vitest';
import { newsIn, parseMessage } from '../../../../src-main/features/sweep/rules/messages';
import { passageOf } from '../../../../src-main/features/sweep/rules/parse-reminder';
import { readDue } from '../../../../src-main/formats/email/due';
import { momentAt } from '../../../../src-shared/time/moment';

const now = momentAt('2027-03-10T15:00:00Z', 'UTC');

function movesIn(body) {
  const message = parseMessage({ subject: 'Re: Form', body, outbound: false }, now.today);
  const news = newsIn(message, { title: passageOf('Send the form', now.today) }, now.today);
  return [news.to, readDue('Re: Form', body, [now, now]).due?.at];
}

test.each([
  'Please send the form by Friday. I asked if the deadline could be moved to 24 March but they said no.',
  'Sorry, the deadline cannot be moved to 24 March.',
  'The deadline can’t be moved to 24 March.',
  'Could the deadline be moved to 24 March?',
  'If the deadline is moved to 24 March, I will tell you.',
  'If they agree, the deadline will be moved to 24 March.',
  'I have asked for the deadline to be moved to 24 March.',
  'The deadline may be moved to 24 March.',
])('neither the sweep nor mail finds a move in “%s”', (body) => {
  expect(movesIn(body)).not.toContain('2027-03-24');
});

test.each([
  'The deadline has been moved to 24 March.',
  'As you requested, the deadline has been moved to 24 March.',
  'I can confirm that the deadline has been extended to 24 March.',
  'Sam cannot come, so the meeting has been moved to 24 March.',
])('both find the move in “%s”', (body) => {
  expect(movesIn(body)).toEqual(['2027-03-24', '2027-03-24']);
});
