import { has, mentions } from './cues';
import { dateName } from './dates';
import { ask, isTicked, keep, type Evidence, type Finding } from './evidence';
import { arrivalOf } from './parcels';

const done = (certain: boolean, why: string, witness?: string): Finding => ({
  outcome: certain ? 'auto-complete' : 'propose-complete',
  reason: 'done',
  why,
  witness,
});

function checklistOrTodo({ reminder, reading, todo, letters }: Evidence): Finding | null {
  const ticked = isTicked(reminder);
  if (!ticked && !todo?.done) return null;
  const problem = letters.findLast(
    (letter) =>
      mentions(letter.hits, 'problem') &&
      (todo?.done ? letter.day > todo.done : letter.receivedAt > reminder.updatedAt),
  );
  if (problem) return ask(`Looks finished, but a message of ${dateName(problem.day)} reports a problem`);
  if (todo?.done) return done(true, `Its todo ${todo.alias ?? todo.id} is done`, todo.id);
  const count = reminder.checklist.length;
  const why = count === 1 ? 'Its one checklist item is ticked' : `All ${count} checklist items are ticked`;
  // A "weekly" checklist may be one that the user unticks and uses again.
  return done(!has(reading.title.hits, 'recurring'), why);
}

function delivery(evidence: Evidence, sibling: string | null): Finding | null {
  const { parcel, reading, reminder, todo, now, failure } = evidence;
  if (!parcel || parcel.trouble || reminder.checklist.length > 0) return null;
  if (!parcel.certain && failure && failure.margin > 0) return null;
  const arrival = arrivalOf(parcel, reading.written, now.today);
  const why = parcel.expected
    ? `Delivery ${arrival === 'awaited' ? 'is' : 'was'} expected on ${dateName(parcel.expected)}`
    : `On its way since ${dateName(reading.written)}`;
  if (arrival === 'awaited') return keep(why);
  if (!parcel.certain && has(reading.hits, 'stakes')) return ask(`${why}. Nothing shows that it arrived.`);
  if (arrival === 'likely' || !parcel.certain || sibling === null || todo) return done(false, why);
  return done(true, `${why}, and earlier deliveries were completed`);
}

/** The three proofs. `auto-complete` here still has to pass the pins and the mode. */
export const proofOf = (evidence: Evidence, sibling: string | null): Finding | null =>
  checklistOrTodo(evidence) ?? delivery(evidence, sibling);
