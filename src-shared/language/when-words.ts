// Reads the answer to “When?”, for the picker, the command line and assistants alike.
import { AppError } from '../errors';
import { SOMEDAY } from '../rules/plan';
import { namesSomeone } from '../rules/waiting';
import type { When } from '../rules/when';
import { timeOf } from '../time/day';
import type { Moment } from '../time/moment';
import { readChangedWhen } from './quick-add/changed-when';
import { readWait } from './quick-add/condition';

const PERSON = /^(?:wait(?:ing)? (?:on|for)|blocked (?:by|on)|awaiting|waiting$|blocked$)(?: |$)/i;
const EVENT = /^(?:after|once|when|as soon as|(?:wait(?:ing)? )?until)(?: |$)/i;

export interface WhenReading {
  /** What the words mean, unless `name` turns out to be an item's. */
  when?: When;
  /** The words that may name an item to wait for. */
  name?: string;
}

/** Waiting lists items under a name, which it knows by its capital. */
const asName = (who: string) => who.replace(/^\p{Ll}(?=\p{Ll}*$)/u, (letter) => letter.toUpperCase());

/** “Waiting on” stands for a person, so it is not put in place of the words in “waiting for the parcel”. */
function waitingWords(lead: string, rest: string): string {
  const isPerson = / on\b/i.test(lead) || namesSomeone(`on ${rest}`);
  return isPerson ? `Waiting on ${asName(rest)}` : `Waiting for ${rest}`;
}

function readDay(text: string, now: Moment, locale: string): When {
  const date = readChangedWhen(text, null, now, locale);
  if (!date) return null;
  if (date.repeat || timeOf(date.due))
    throw new AppError('bad-input', 'When takes a day. For a time or a repeat, set a deadline.');
  if (date.due < now.today) throw new AppError('bad-input', `“${text}” is in the past.`);
  return { planned: date.due };
}

export function readWhenWords(words: string, now: Moment, locale: string): WhenReading {
  const text = words.trim().replace(/\s+/g, ' ');
  if (/^(?:none|clear)$/i.test(text)) return { when: null };
  if (/^some ?day$/i.test(text)) return { when: { planned: SOMEDAY } };
  const lead = (EVENT.exec(text) ?? PERSON.exec(text))?.[0];
  const rest = text.slice(lead?.length);
  const wait = readWait(text, { now, locale }) ?? readWait(rest, { now, locale });
  if (wait) return { when: { wait } };
  if (lead && PERSON.test(text))
    return rest ? { when: { blocked: waitingWords(lead, rest) }, name: rest } : { when: { blocked: '' } };
  if (!rest) return {};
  const day = readDay(lead && /until/i.test(lead) ? rest : text, now, locale);
  if (day) return { when: day };
  const name = rest.replace(/ is (?:done|finished)$/i, '');
  if (!lead) return { name };
  return { when: { blocked: `Waiting until ${/^after/i.test(lead) ? 'after ' : ''}${rest}` }, name };
}
