import type { FailedTest } from '../../../../src-shared/records/sweep';
import { dayOf, daysBetween, timeOf } from '../../../../src-shared/time/day';
import { isOverdue } from '../../../../src-shared/time/moment';
import { dateName, dayName } from '../../../../src-shared/time/date-words';
import { has } from './cues';
import { latest } from './dates';
import { ask, keep, localDay, unaccounted, type Evidence, type Finding } from './evidence';
import { disownedBy, owedBeside } from './remarks';
import { obligationOf, type TestFailure } from './five-tests';
import { isForeign, mayAsk, mayOutlastEvent } from './owing';
import { quote } from './sentences';

/** How many days a reminder must go unchanged before the sweep proposes to dismiss it or asks about it. */
const NOISE_DAYS = 7;
const STALE_DAYS = 21;
const WATCH_DAYS = 28;
const LINKED_WATCH_DAYS = 60;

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

const isDemanded = ({ news }: Evidence): boolean => news?.kind === 'may-ask';

/** The test that a reminder fails, after its todo, dates and messages are taken into account. */
export function confirmedFailure(evidence: Evidence): TestFailure | null {
  const { failure, parsed, todo, parcel, now } = evidence;
  const disowned = disownedBy(evidence);
  if (disowned) return disowned;
  if (!failure || parcel?.trouble) return null;
  if (failure.test === 'Watch' && parsed.event && parsed.due && !has(parsed.title.hits, 'Watch')) return null;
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
  !isDemanded(evidence) &&
  !evidence.details.some((sentence) => mayAsk(sentence, evidence.now.today));

function watch({ reminder, parsed, clauses, todo, messages, touched, now }: Evidence): Finding {
  const heard = latest([touched, messages.at(-1)?.day ?? null]) ?? touched;
  const quiet = daysBetween(heard, now.today);
  if (reminder.reply) {
    const why = `${reminder.reply.from} replied on ${dateName(localDay(reminder.reply.at, now))}`;
    return quiet < NOISE_DAYS ? keep(why) : ask(`${why}. The next move may be yours.`);
  }
  const { lastNamedDay, hits, money } = parsed;
  const windowOver = lastNamedDay !== null && daysBetween(lastNamedDay, now.today) >= NOISE_DAYS;
  const lapsed = todo
    ? quiet >= (windowOver ? WATCH_DAYS : LINKED_WATCH_DAYS)
    : quiet >= (windowOver || has(hits, 'moot') ? NOISE_DAYS : WATCH_DAYS);
  const costly = money || has(hits, 'stakes');
  // "No reply by Friday, then go in": a dated wait that ends on something else may be the user's own follow-up.
  const mayChase =
    costly ||
    clauses
      .slice(1)
      .slice(-1)
      .some((last) => !has(last.hits, 'Watch'));
  if (mayChase && lastNamedDay !== null && lastNamedDay < now.today && parsed.dueAt !== null) {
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
  const recent = keep(`Too recent to judge: touched on ${dateName(touched)}`);
  // A notice with a date may hide a deadline, and a want may be the user's own fresh thought. Those get a week.
  const isBareNotice = failure.test === 'Notification' && parsed.due === null && parsed.lastNamedDay === null;
  const isDismissible = isBareNotice || idleDays >= NOISE_DAYS;
  const finding = failure.test === 'Watch' ? watch(evidence) : isDismissible ? dismissal(failure) : recent;
  const owed = finding.outcome === 'propose-dismiss' ? owedBeside(evidence, failure) : null;
  return owed ? unaccounted('It may not matter', owed) : finding;
}

function event(evidence: Evidence): Finding | null {
  const { parsed, reminder, clauses, details, news, parcel, pin, now } = evidence;
  if (!parsed.event || parsed.due === null || parcel?.trouble) return null;
  const named = [...parsed.title.dates, ...(has(parsed.detail.hits, 'moved') ? parsed.detail.dates : [])];
  const own = latest([dayOf(parsed.due), ...named.filter((date) => !date.vague).map((date) => date.day)]);
  const day = news?.kind === 'moves' ? news.to : own;
  if (day === null) return null;
  if (day >= now.today) return keep(`Takes place on ${dayName(day)}`);
  const owed =
    clauses.find((clause, at) => (at === 0 ? isForeign(clause) : mayAsk(clause, now.today))) ??
    details.find((sentence) => mayOutlastEvent(sentence, now.today)) ??
    (news?.kind === 'may-ask' ? news.sentence : null);
  if (owed) return unaccounted(`Was on ${dateName(day)}`, owed);
  const unfinished = reminder.checklist.some((item) => !item.done);
  // A bare day on one of the user's priorities is as likely a deadline as an event.
  const mayBeDeadline = pin !== null && timeOf(parsed.due) === null;
  if (
    unfinished ||
    mayBeDeadline ||
    parsed.money ||
    has(parsed.title.hits, 'action') ||
    has(parsed.title.hits, 'pressure')
  )
    return ask(`Was on ${dayName(day)}, but something may be left to do`);
  if (has(parsed.hits, 'calledOff')) {
    return {
      outcome: 'propose-dismiss',
      reason: 'moment-passed',
      why: `Was planned for ${dayName(day)} and called off`,
    };
  }
  return { outcome: 'propose-complete', reason: 'moment-passed', why: `Took place on ${dayName(day)}` };
}

/** A message that cancels, confirms or moves counts whether or not the reminder's day has come. */
function changedByMessage({ news, reminder, parsed, now }: Evidence): Finding | null {
  if (!news) return null;
  const why = `A message of ${dateName(news.day)} says ${quote(news.sentence)}`;
  if (news.kind === 'cancels') return { outcome: 'propose-dismiss', reason: 'superseded', why };
  if (news.kind === 'may-ask' && news.cancel && news.follows && parsed.event) {
    const said = [...new Set([news.cancel, news.sentence])].map(quote).join(' and ');
    return ask(`A message of ${dateName(news.day)} says ${said}`);
  }
  if (news.kind === 'moves' && news.to >= now.today)
    return keep(`A message of ${dateName(news.day)} moves it to ${dayName(news.to)}`);
  // To confirm an event is to say that it will take place.
  if (news.kind !== 'confirms' || parsed.event || reminder.checklist.length > 0) return null;
  return { outcome: 'propose-complete', reason: 'done', why };
}

function obligation({ parsed, reminder, todo, parcel, news, now, idleDays, touched }: Evidence): Finding {
  const { due } = parsed;
  if (news?.kind === 'may-ask' && news.follows && (due === null || isOverdue(due, now)))
    return ask(`A message of ${dateName(news.day)} says ${quote(news.sentence)}`);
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

/** A later message that the rules could not act on may still change everything, so the reason quotes it. */
function withUnreadMessage({ news }: Evidence, finding: Finding): Finding {
  if (!news?.follows || finding.why.includes(quote(news.sentence))) return finding;
  const said = `A message of ${dateName(news.day)} says ${quote(news.sentence)}`;
  return { ...finding, why: `${finding.why.replace(/\.$/, '')}. ${said}` };
}

/** The finding for a reminder without proof that it is done. It keeps, asks or proposes, and never closes. */
export function inferenceOf(evidence: Evidence): Finding {
  const changed = changedByMessage(evidence);
  if (changed) return changed;
  const failure = confirmedFailure(evidence);
  const finding = failure ? noise(evidence, failure) : (event(evidence) ?? obligation(evidence));
  return withUnreadMessage(evidence, finding);
}
