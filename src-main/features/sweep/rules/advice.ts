import type { FailedTest } from '../../../../src-shared/records/sweep';
import type { Due } from '../../../../src-shared/time/day';
import type { Moment } from '../../../../src-shared/time/moment';
import { matterOf, sameMatter, type Matter } from './duplicates';
import { likeliestFailure } from './five-tests';
import { parseReminder } from './parse-reminder';

const ADVICE: Record<FailedTest, string> = {
  Notification: 'This reads like a notice; if it asks something of you, try naming that step.',
  Watch: 'The next move seems to be someone else’s, so a dated follow-up of your own may serve you better.',
  'No-stakes': 'Nothing seems to depend on this, so it may be happier on a list.',
  'Open-loop': 'This may be easier to finish with one concrete next step.',
  'Want/courtesy': 'This sounds nice rather than owed, so it may be happier on a list.',
};

/** Advice interrupts the user's typing, so it needs a wider margin than a proposal does. */
const CONFIDENT = 3;
/** Both titles are parsed as if written on this day, so that "Friday" means the same in each. */
const ANY_DAY = '2000-01-01';

export function failedTest(
  text: { title: string; detail: string; dueAt: Due | null },
  now: Moment,
): { test: FailedTest; advice: string } | null {
  const parsed = parseReminder(text, now.today);
  const failure = likeliestFailure(parsed);
  if (!failure || failure.margin < CONFIDENT || (parsed.event && parsed.due !== null)) return null;
  return { test: failure.test, advice: ADVICE[failure.test] };
}

interface Titled {
  title: string;
  dueAt: Due | null;
}

const matterIn = ({ title, dueAt }: Titled): Matter => matterOf(parseReminder({ title, dueAt }, ANY_DAY));

export const isSameMatter = (a: Titled, b: Titled): boolean => sameMatter(matterIn(a), matterIn(b));
