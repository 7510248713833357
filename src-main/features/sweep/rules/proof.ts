import { isTicked } from '../../../../src-shared/records';
import { isOverdue } from '../../../../src-shared/time/moment';
import { dateName } from '../../../../src-shared/time/date-words';
import { firstUnaccounted, type Proof } from './accounting';
import { has } from './cues';
import { ask, keep, unaccounted, type Evidence, type Finding } from './evidence';
import { hasOwnStakes, todoRemark, wasAbandoned } from './linked-todo';
import { arrivalOf, parcelOf } from './parcels';
import { quote } from './sentences';

const LOOKS: Record<Proof, string> = {
  checklist: 'Every step is ticked',
  todo: 'Its todo is done',
  parcel: 'It should have arrived',
};

const done = (certain: boolean, why: string, witness?: string): Finding => ({
  outcome: certain ? 'auto-complete' : 'propose-complete',
  reason: 'done',
  why,
  witness,
});

/** Proof holds only when it accounts for everything that the reminder and its later messages say. */
function ifAccounted(evidence: Evidence, proof: Proof, finding: Finding): Finding {
  const rest = firstUnaccounted(evidence, proof);
  if (!rest) return finding;
  // A confirmation in words of its own is still good news, though it is no longer proof.
  const confirmed =
    evidence.news?.kind === 'confirms' && !firstUnaccounted({ ...evidence, laterMessages: [] }, proof);
  return confirmed ? { ...finding, outcome: 'propose-complete' } : unaccounted(LOOKS[proof], rest);
}

function checklistOrTodo(evidence: Evidence): Finding | null {
  const { reminder, parsed, todo, now } = evidence;
  const proof = todo?.done && !wasAbandoned(todo) ? 'todo' : isTicked(reminder) ? 'checklist' : null;
  if (!proof) return null;
  // Having prepared for something is not having done it, and a follow-up begins where its todo ends.
  if (parsed.due !== null && !isOverdue(parsed.due, now)) return null;
  if (todo?.done && proof === 'todo') {
    const why = `Its todo ${todo.alias ?? todo.id} is done`;
    if (parsed.written > todo.done) return ask(`${why}, but this was written afterwards`);
    const remark = todoRemark(todo, evidence.clauses, parsed.written);
    if (remark) return ask(`${why}, but the todo says ${quote(remark)}`);
    if (hasOwnStakes(parsed, todo)) return ask(`${why}, but this may outlast it`);
    return ifAccounted(evidence, 'todo', done(true, why, todo.id));
  }
  const count = reminder.checklist.length;
  const why = count === 1 ? 'Its one checklist item is ticked' : `All ${count} checklist items are ticked`;
  // A "weekly" checklist may be one that the user unticks and uses again.
  return ifAccounted(evidence, 'checklist', done(!has(parsed.title.hits, 'recurring'), why));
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
  // Anyone can send mail, so the reminder's own words must prove the arrival without it.
  const own = parcelOf(parsed, reminder.labels, []);
  const sure = arrival === 'sure' && own?.certain && arrivalOf(own, parsed.written, now.today) === 'sure';
  const proven = sure && parcel.certain && pastDelivery !== null && !todo;
  const finding = proven ? done(true, `${why}, and earlier deliveries were completed`) : done(false, why);
  return ifAccounted(evidence, 'parcel', finding);
}

/**
 * Looks for proof that a reminder is done: a ticked checklist, a finished todo or an arrived parcel. The
 * caller turns `auto-complete` into a proposal if the reminder is pinned or automatic closing is off.
 */
export const proofOf = (evidence: Evidence, pastDelivery: string | null): Finding | null =>
  checklistOrTodo(evidence) ?? delivery(evidence, pastDelivery);
