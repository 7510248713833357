import type { FailedTest } from '../../../src-shared/records/sweep';
import { dayOf, daysBetween } from '../../../src-shared/time/day';
import { isOverdue } from '../../../src-shared/time/moment';
import { has, mentions } from './cues';
import { dateName, dayName, latest } from './dates';
import { ask, keep, type Evidence, type Finding } from './evidence';
import { obligationOf, type TestFailure } from './five-tests';
import { CAVEATS, NEGATIONS } from './vocabulary/grammar';
import { setOf } from './words';

/** How many days a reminder must go unchanged before the sweep proposes to dismiss it or asks about it. */
const NOISE_DAYS = 7;
const STALE_DAYS = 21;
const WATCH_DAYS = 28;
const LINKED_WATCH_DAYS = 60;

const caveats = setOf(`${CAVEATS} ${NEGATIONS}`);

const FAULTS: Record<FailedTest, string> = {
  Notification: 'A notice that asks nothing of you',
  Watch: 'The next move is someone else’s',
  'No-stakes': 'Nothing depends on it',
  'Open-loop': 'Names no next step',
  'Want/courtesy': 'Nice to do, but not owed',
};

export const dismissal = ({ test, phrase }: TestFailure): Finding => ({
  outcome: 'propose-dismiss',
  reason: test,
  why: phrase ? `${FAULTS[test]} (“${phrase}”)` : FAULTS[test],
});

const isDemanded = ({ messages }: Evidence): boolean => {
  const last = messages.at(-1);
  return last !== undefined && has(last.hits, 'duty') && !has(last.hits, 'harmless');
};

/** The test that a reminder fails, after its todo, dates and messages are taken into account. */
export function confirmedFailure(evidence: Evidence): TestFailure | null {
  const { failure, parsed, todo, parcel, now } = evidence;
  if (!failure || parcel?.trouble || isDemanded(evidence)) return null;
  if (failure.test === 'Watch') return failure.margin > 0 ? failure : null;
  const ahead = parsed.due !== null && !isOverdue(parsed.due, now);
  if (ahead && failure.test !== 'Notification' && (parsed.dueAt !== null || parsed.event)) return null;
  const against = (todo ? 2 : 0) + (ahead ? 1 : 0) + (parsed.event && parsed.due ? 2 : 0);
  return failure.margin > against ? failure : null;
}

/** Nothing at all suggests that this is owed. */
export const showsNoObligation = (evidence: Evidence): boolean =>
  obligationOf(evidence.parsed) === 0 &&
  evidence.parsed.lastNamedDay === null &&
  evidence.reminder.checklist.length === 0 &&
  !evidence.todo &&
  !evidence.parcel &&
  !isDemanded(evidence);

function watch({ parsed, todo, messages, touched, now }: Evidence): Finding {
  const heard = latest([touched, messages.at(-1)?.day ?? null]) ?? touched;
  const quiet = daysBetween(heard, now.today);
  const { lastNamedDay, hits, money } = parsed;
  const windowOver = lastNamedDay !== null && daysBetween(lastNamedDay, now.today) >= NOISE_DAYS;
  const lapsed = todo
    ? quiet >= (windowOver ? WATCH_DAYS : LINKED_WATCH_DAYS)
    : quiet >= (windowOver || has(hits, 'moot') ? NOISE_DAYS : WATCH_DAYS);
  const costly = money || has(hits, 'stakes');
  if (costly && lastNamedDay !== null && lastNamedDay < now.today && parsed.dueAt !== null) {
    return ask(`An answer was due by ${dateName(lastNamedDay)}. It may need chasing.`);
  }
  if (!lapsed || (lastNamedDay !== null && !windowOver)) return keep('Still waiting on someone else');
  const why = lastNamedDay
    ? `An answer was expected by ${dateName(lastNamedDay)}`
    : `No news since ${dateName(heard)}`;
  if (todo || (costly && !has(hits, 'moot'))) return ask(`${why}. It may need chasing.`);
  return { outcome: 'propose-dismiss', reason: 'Watch', why };
}

function noise(evidence: Evidence, failure: TestFailure): Finding {
  const { pin, idleDays, touched, parsed, now } = evidence;
  if (pin !== null) {
    return idleDays >= STALE_DAYS || isOverdue(parsed.due, now)
      ? ask(`One of your priorities, but untouched since ${dateName(touched)}`)
      : keep('Tied to one of your priorities');
  }
  if (failure.test === 'Watch') return watch(evidence);
  return idleDays >= NOISE_DAYS
    ? dismissal(failure)
    : keep(`Too recent to judge: touched on ${dateName(touched)}`);
}

function event(evidence: Evidence): Finding | null {
  const { parsed, reminder, messages, parcel, now } = evidence;
  if (!parsed.event || parsed.due === null || parcel?.trouble) return null;
  const move = messages.findLast((message) => has(message.hits, 'moved'));
  const named = [
    ...parsed.title.dates,
    ...(move?.dates ?? []),
    ...(has(parsed.detail.hits, 'moved') ? parsed.detail.dates : []),
  ];
  const day = latest([dayOf(parsed.due), ...named.filter((date) => !date.vague).map((date) => date.day)]);
  if (day === null) return null;
  if (day >= now.today) return keep(`Takes place on ${dayName(day)}`);
  const unfinished = reminder.checklist.some((item) => !item.done);
  const { hits } = parsed.detail;
  const followUp = has(parsed.title.hits, 'action') || (has(hits, 'action') && has(hits, 'paperwork'));
  if (
    unfinished ||
    followUp ||
    has(hits, 'duty') ||
    has(parsed.title.hits, 'pressure') ||
    isDemanded(evidence) ||
    move?.dates.length === 0
  ) {
    return ask(`Was on ${dayName(day)}, but something may be left to do`);
  }
  if ([parsed, ...messages.slice(-1)].some((text) => has(text.hits, 'calledOff'))) {
    return {
      outcome: 'propose-dismiss',
      reason: 'moment-passed',
      why: `Was planned for ${dayName(day)} and called off`,
    };
  }
  return { outcome: 'propose-complete', reason: 'moment-passed', why: `Took place on ${dayName(day)}` };
}

function confirmation({ messages, reminder, parsed }: Evidence): Finding | null {
  const last = messages.at(-1);
  if (!last || last.day <= parsed.written || reminder.checklist.length > 0) return null;
  if (!has(last.hits, 'settled') || has(last.hits, 'duty') || mentions(last.hits, 'problem')) return null;
  if (last.words.some((word) => caveats.has(word.text))) return null;
  return {
    outcome: 'propose-complete',
    reason: 'done',
    why: `A message of ${dateName(last.day)} confirms it`,
  };
}

function obligation({ parsed, reminder, todo, parcel, now, idleDays, touched }: Evidence): Finding {
  const { due } = parsed;
  if (due !== null) {
    if (!isOverdue(due, now)) return keep(`Due on ${dayName(dayOf(due))}`);
    const doubt =
      parcel?.trouble === 'problem'
        ? 'A problem with the delivery was reported.'
        : 'Nothing shows that it was done.';
    return ask(`Was due on ${dateName(due)}. ${doubt}`);
  }
  if (parsed.lastNamedDay !== null && parsed.lastNamedDay >= now.today)
    return keep('The time that it names is still ahead');
  if (parcel?.trouble === 'problem') return ask('Something went wrong with the delivery');
  if (todo && !todo.done)
    return { ...keep(`Its todo ${todo.alias ?? todo.id} is still open`), witness: todo.id };
  const pressing = has(parsed.hits, 'duty') || parcel !== null;
  if (idleDays < (pressing ? NOISE_DAYS * 2 : STALE_DAYS))
    return keep(`Still live: touched on ${dateName(touched)}`);
  if (parcel?.trouble === 'task')
    return ask(`Untouched since ${dateName(touched)}. The parcel may need you to act.`);
  const owed = obligationOf(parsed) > 0 || reminder.checklist.length > 0;
  return ask(
    `Untouched since ${dateName(touched)}. ${owed ? 'It may still be owed.' : 'It is unclear what it asks.'}`,
  );
}

/** The finding for a reminder without proof that it is done. It keeps, asks or proposes, and never closes. */
export function inferenceOf(evidence: Evidence): Finding {
  const failure = confirmedFailure(evidence);
  if (failure) return noise(evidence, failure);
  return event(evidence) ?? confirmation(evidence) ?? obligation(evidence);
}
