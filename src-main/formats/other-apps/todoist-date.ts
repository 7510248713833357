import { messageOf } from '../../../src-shared/errors';
import { readWhen } from '../../../src-shared/language/quick-add/read-line';
import { daysBetween, isDue, timeOf, type Due } from '../../../src-shared/time/day';
import { convertZone, isZone, momentAt, type Moment } from '../../../src-shared/time/moment';
import type { Repeat } from '../../../src-shared/time/repeat';
import { ordinal } from '../../../src-shared/time/repeat-words';
import { dateReader } from '../common/dates';
import { remembered } from '../common/task-time';

/** `guess` says what had to be assumed. */
export type When = { due: Due; repeat?: Repeat; guess?: string } | { problem: string };

const LONGEST_DATE = 200;
const PLAIN_REPEATS: [RegExp, string][] = [
  [/^(?:täglich|jeden tag|tous les jours|chaque jour|cada día|todos los días)$/i, 'every day'],
  [/^(?:wöchentlich|jede woche|toutes les semaines|chaque semaine|cada semana)$/i, 'every week'],
  [/^(?:monatlich|jeden monat|tous les mois|chaque mois|cada mes)$/i, 'every month'],
  [/^(?:jährlich|jedes jahr|tous les ans|chaque année|cada año)$/i, 'every year'],
];

const MONTH = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;

/** A day that has just passed is overdue, not due next year. */
function nearest(text: string, due: Due, now: Moment): Due {
  if (!MONTH.test(text) || /next/i.test(text) || daysBetween(now.today, due) <= 183) return due;
  const earlier = `${Number(due.slice(0, 4)) - 1}${due.slice(4)}`;
  return isDue(earlier) ? earlier : due;
}

const BARE_DATES = /(?<=^every )\d\d?(?:(?:, ?| and )\d\d?)*(?=$| (?:at|starting|from|until) )/i;

/** Todoist writes "every 5, 20" for the 5th and the 20th of each month. */
const withOrdinals = (phrase: string): string =>
  phrase.replace(
    BARE_DATES,
    (dates) => `${dates.replace(/\d+/g, (date) => ordinal(Number(date)))} of the month`,
  );

function readPhrase(text: string, language: string, now: Moment): When {
  const plain = PLAIN_REPEATS.find(([pattern]) => pattern.test(text.normalize()))?.[1];
  if (!plain && !/^(?:en|$)/i.test(language))
    return { problem: `is in a language (${language}) whose dates Tend does not read` };
  const phrase = plain ?? text.replace(/^ev(?=!? )/i, 'every');
  const fromCompletion = /^(?:every ?!|after )/i.test(phrase);
  const english = withOrdinals(phrase.replace(/^(?:every ?! ?|after )/i, 'every '));
  const read = (locale: string, moment = now) => readWhen(english, { now: moment, locale });
  try {
    const when = read('en-US');
    if (!when) return { problem: 'is not a date or repeat that Tend can read' };
    if (/\d[/.-]\d/.test(text) && read('en-GB')?.due !== when.due) {
      return { problem: 'could be day first or month first (write it as YYYY-MM-DD)' };
    }
    const { due, repeat } = when;
    if (!repeat)
      return /\d{4}/.test(text)
        ? { due }
        : {
            due: nearest(text, due, now),
            guess:
              MONTH.test(text) || /\d[/.-]\d/.test(text)
                ? 'has no year'
                : 'counts from a day that the file does not give',
          };
    const isAnchored = /BY/.test(repeat.rule) ? !/INTERVAL/.test(repeat.rule) : repeat.rule === 'FREQ=DAILY';
    return {
      due,
      repeat: fromCompletion ? { ...repeat, fromCompletion } : repeat,
      ...(!isAnchored && !/\d{4}/.test(text) && { guess: 'does not say when it is next due' }),
    };
  } catch (error) {
    return { problem: `cannot be used (${messageOf(error).replace(/\.$/, '')})` };
  }
}

function moved(when: When, from: string, to: string): When {
  if ('problem' in when || !timeOf(when.due) || from === to) return when;
  const due = convertZone(when.due, from, to);
  return { ...when, due, repeat: when.repeat && { zone: from, ...when.repeat } };
}

/** Reads the DATE and DEADLINE cells of one file. `all` holds every one of them. */
export function whenReader(
  all: string[],
  now: Moment,
): (text: string, language: string, zone: string) => When {
  const readerIn = remembered((written: string) => {
    const zone = written && isZone(written) ? written : now.zone;
    const readDate = dateReader(all, zone);
    const there = momentAt(now.instant, zone);
    return remembered((language: string) =>
      remembered((text: string): When => {
        if (text.length > LONGEST_DATE) return { problem: 'is too long for a date' };
        // A day and a month's name, then two digits, is as likely an hour as a year.
        const absolute = /\d{4}|\d[-/.]\w{1,9}[-/.]\d/.test(text) ? readDate(text) : undefined;
        const settled = absolute && ('due' in absolute || /^[\d\s:./-]+$/.test(text));
        return moved(settled ? absolute : readPhrase(text, language, there), zone, now.zone);
      }),
    );
  });
  return (text, language, zone) => readerIn(zone)(language)(text);
}
