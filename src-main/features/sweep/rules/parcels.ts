import { dayOf, daysBetween, type Day } from '../../../../src-shared/time/day';
import { directHits, has, mentions } from './cues';
import { latest } from './dates';
import type { Passage, ParsedReminder } from './parse-reminder';
import { LOOSE_TRANSIT } from './vocabulary/parcels';
import { setOf } from '../../../../src-shared/text/word-forms';

export interface Parcel {
  /** The parcel is on its way to the user, and no wording casts doubt on its arrival. */
  certain: boolean;
  /** The user must act, or something went wrong. */
  trouble: 'task' | 'problem' | null;
  expected: Day | null;
}

const LOOSE = setOf(LOOSE_TRANSIT);
/** These may hold anything, as in "software package". */
const CONTAINERS = setOf('order orders package packages');
const SURELY_ARRIVED = { dated: 3, dateless: 14 };
const LIKELY_ARRIVED = { dated: 1, dateless: 7 };

function givesTask({ hits }: Passage): boolean {
  const waived = new Set(
    hits
      .filter((hit) => hit.cue === 'unattended')
      .flatMap(({ at, length }) => Array.from({ length }, (_, step) => at + step)),
  );
  return hits.some((hit) => hit.cue === 'parcelTask' && !hit.negated && !waived.has(hit.at));
}

/** In "patch cables" and "guest towels", the word that is no parcel only describes one that is. */
const namesNoGoods = ({ hits }: Passage): boolean =>
  hits.some(
    ({ cue, negated, at, length }) =>
      cue === 'notGoods' &&
      !negated &&
      !hits.some(
        (next) =>
          next.cue === 'parcel' &&
          next.weight === 2 &&
          next.at === at + length &&
          !CONTAINERS.has(next.phrase),
      ),
  );

/** Null when the reminder is not about goods on their way. */
export function parcelOf(parsed: ParsedReminder, labels: string[], messages: Passage[]): Parcel | null {
  const { title, detail, hits, written, dueAt } = parsed;
  if (namesNoGoods(title) || title.words.some((word) => /^v\d/.test(word.text))) return null;
  const labelled = labels.some((label) => /^(?:deliver(?:y|ies)|parcels?|shipping)$/i.test(label));
  const named = mentions(hits, 'parcel', 4);
  // Software is shipped too, but it is not then said to be arriving.
  const stages = directHits(title.hits, 'transit').filter(({ weight }) => weight > 1).length;
  const goods = named || labelled || stages > 1 || mentions(title.hits, 'parcel');
  const moving =
    mentions(title.hits, 'transit', 4) ||
    (goods && mentions(title.hits, 'transit', 2)) ||
    (mentions(title.hits, 'parcel', 4) && mentions(hits, 'transit'));
  const shipped = title.hits.some((hit) => hit.phrase === 'shipped');
  if (!moving && !shipped && !(goods && mentions(title.hits, 'transit'))) return null;
  // Words such as "due" and "coming" are too common to count without a carrier, a parcel or a delivery label.
  const loose = title.hits.filter((hit) => hit.cue === 'transit').every((hit) => LOOSE.has(hit.phrase));
  if (loose && !named && !labelled) return null;
  if (!named && !labelled && parsed.event && has(title.hits, 'event', 2) && !moving) return null;

  const told = messages.flatMap((message) => message.hits);
  const task =
    has(hits, 'action') ||
    [title, detail].some(givesTask) ||
    has(hits, 'duty') ||
    mentions(told, 'parcelTask');
  const problem = mentions([...hits, ...told], 'problem');
  // A date from before the reminder says when it was ordered, not when it comes.
  const dates = [title, detail, ...messages]
    .flatMap((passage) => passage.dates)
    .filter((date) => date.day > written);
  const expected = latest([dueAt && dayOf(dueAt), ...dates.map((date) => date.day)]);
  const doubt =
    mentions(hits, 'parcelDoubt') ||
    mentions(detail.hits, 'notGoods') ||
    mentions(hits, 'stakes') ||
    has(hits, 'pressure') ||
    // A courier who is "coming" may be coming to take something away.
    (loose && (named || !labelled)) ||
    (!dueAt && dates.some((date) => date.vague && date.day === expected));
  return { certain: moving && !doubt, trouble: problem ? 'problem' : task ? 'task' : null, expected };
}

export function arrivalOf(parcel: Parcel, written: Day, today: Day): 'sure' | 'likely' | 'awaited' {
  const kind = parcel.expected ? 'dated' : 'dateless';
  const days = daysBetween(parcel.expected ?? written, today);
  if (days >= SURELY_ARRIVED[kind]) return 'sure';
  return days >= LIKELY_ARRIVED[kind] ? 'likely' : 'awaited';
}
