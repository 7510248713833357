import type { MoveKind } from '../records/move';
import type { Awaited } from './move';
import { readWait } from './waiting';

const REQUESTS: Partial<Record<MoveKind, string>> = {
  'await-review': 'could you review',
  'await-reply': 'could you take another look at',
};
const ANY_NEWS = 'is there any news';

/** To ask for news of one of these would say the same thing twice. */
const JUST_AN_ANSWER = /^(?:an? |the )?(?:reply|answer|response|news|word|update)$/i;

const trimmed = (text: string) => text.replace(/^[\s,;:()–—-]+|[\s,;:.()–—-]+$/g, '');

/** The parts of the user's note that can be said to the person who is awaited. */
function readRequest(text: string): { deed?: string; thing?: string; topic?: string } {
  const words = readWait(text);
  if (!words) return { topic: text };
  // The note may go on to say since when, or what the user will do afterwards.
  const [after = ''] = words.after.split(/ (?:since|before|until|so that|then) /);
  const [, link, rest = ''] = /(^['’]s |: | (?:to|for|about|on|re) )(.+)/.exec(after) ?? [];
  const wanted = JUST_AN_ANSWER.test(words.wanted) ? '' : words.wanted;
  const topic = link === ': ' ? trimmed(rest) : trimmed(words.before).replace(/^still$/i, '');
  if (link === ' to ' && !wanted) return { deed: trimmed(rest), topic };
  const thing = wanted || (link === ': ' ? '' : `${link?.endsWith('s ') ? 'your ' : ''}${trimmed(rest)}`);
  return { thing: JUST_AN_ANSWER.test(thing) ? '' : thing.replace(/^an? /i, 'the '), topic };
}

function question(title: string, { words, move }: Awaited): string {
  if (move) return `${REQUESTS[move.kind] ?? `${ANY_NEWS} on`} “${title}”`;
  const inTitle = readRequest(title);
  const inStatus = readRequest(words);
  const { deed, thing } = inStatus.deed || inStatus.thing ? inStatus : inTitle;
  const topic = inTitle.topic && `“${inTitle.topic}”`;
  if (deed) return `have you had a chance to ${deed}${topic ? ` (${topic})` : ''}`;
  const subject = [thing, topic].filter(Boolean).join(' for ');
  return subject ? `${ANY_NEWS} on ${subject}` : ANY_NEWS;
}

/** A polite reminder for the user to send. It is null when no person is awaited, as with a merge queue. */
export function nudgeFor(title: string, awaited: Awaited | null): string | null {
  if (!awaited?.isPerson) return null;
  const { who, move } = awaited;
  const isName = who !== null && !/^the |\w@/.test(who);
  return `${isName ? `Hi ${who}` : 'Hi'}, ${question(title, awaited)}?${move ? ` ${move.url}` : ''}`;
}
