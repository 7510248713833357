import { has, mentions } from './cues';
import { dateName } from './dates';
import { ask, isTicked, keep, type Evidence, type Finding } from './evidence';
import { arrivalOf, parcelOf } from './parcels';

const done = (certain: boolean, why: string, witness?: string): Finding => ({
  outcome: certain ? 'auto-complete' : 'propose-complete',
  reason: 'done',
  why,
  witness,
});

function checklistOrTodo({ reminder, parsed, todo, messages }: Evidence): Finding | null {
  const ticked = isTicked(reminder);
  if (!ticked && !todo?.done) return null;
  const problem = messages.findLast(
    (message) =>
      mentions(message.hits, 'problem') &&
      (todo?.done ? message.day > todo.done : message.receivedAt > reminder.updatedAt),
  );
  if (problem) return ask(`Looks finished, but a message of ${dateName(problem.day)} reports a problem`);
  if (todo?.done) return done(true, `Its todo ${todo.alias ?? todo.id} is done`, todo.id);
  const count = reminder.checklist.length;
  const why = count === 1 ? 'Its one checklist item is ticked' : `All ${count} checklist items are ticked`;
  // A "weekly" checklist may be one that the user unticks and uses again.
  return done(!has(parsed.title.hits, 'recurring'), why);
}

function delivery(evidence: Evidence, pastDelivery: string | null): Finding | null {
  const { parcel, parsed, reminder, todo, now, failure } = evidence;
  if (!parcel || parcel.trouble || reminder.checklist.length > 0) return null;
  if (!parcel.certain && failure && failure.margin > 0) return null;
  const arrival = arrivalOf(parcel, parsed.written, now.today);
  const why = parcel.expected
    ? `Delivery ${arrival === 'awaited' ? 'is' : 'was'} expected on ${dateName(parcel.expected)}`
    : `On its way since ${dateName(parsed.written)}`;
  if (arrival === 'awaited') return keep(why);
  if (!parcel.certain && has(parsed.hits, 'stakes')) return ask(`${why}. Nothing shows that it arrived.`);
  if (arrival === 'likely' || !parcel.certain || pastDelivery === null || todo) return done(false, why);
  // Anyone can send mail, so the reminder's own words must prove the arrival without it.
  const own = parcelOf(parsed, reminder.labels, []);
  if (!own?.certain || arrivalOf(own, parsed.written, now.today) !== 'sure') return done(false, why);
  return done(true, `${why}, and earlier deliveries were completed`);
}

/**
 * Looks for proof that a reminder is done: a ticked checklist, a finished todo or an arrived parcel. The
 * caller turns `auto-complete` into a proposal if the reminder is pinned or automatic closing is off.
 */
export const proofOf = (evidence: Evidence, pastDelivery: string | null): Finding | null =>
  checklistOrTodo(evidence) ?? delivery(evidence, pastDelivery);
