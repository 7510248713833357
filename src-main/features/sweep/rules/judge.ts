import type { Item } from '../../../../src-shared/records';
import type { Verdict } from '../../../../src-shared/records/sweep';
import { isPutOff } from '../../../../src-shared/rules/plan';
import { isParked } from '../../../../src-shared/rules/wait';
import { hasCome, isOverdue } from '../../../../src-shared/time/moment';
import { dateName } from '../../../../src-shared/time/date-words';
import type { Board } from './board';
import { has } from './cues';
import { covers, MatterIndex, matterOf, within, type Matter } from './duplicates';
import { ask, evidenceOf, keep, localDay, recordsOf, type Evidence, type Finding } from './evidence';
import { dismissal, inferenceOf, showsNoObligation, confirmedFailure } from './inference';
import { Lessons, traitsFrom } from './lessons';
import { mayAsk } from './owing';
import { parseReminder } from './parse-reminder';
import { proofOf } from './proof';
import { contentOf, wordsOf } from './words';

interface DuplicateIndexes {
  reminders: MatterIndex<{ matter: Matter; id: string; todoId: string | null; closing: boolean }>;
  todos: MatterIndex<{ matter: Matter; todo: Item }>;
}

/** If the user usually dismisses reminders like this one, that is proposed after this many days unchanged. */
const HABIT_DAYS = 2;

const isProposal = ({ outcome }: Finding): boolean => outcome.startsWith('propose');

/** The user chose to snooze, put off, park or repeat these reminders, so they are kept, or at most asked about. */
function snoozedOrRepeating(evidence: Evidence): Finding | null {
  const { reminder, parsed, todo, now } = evidence;
  const { snoozedUntil, repeat, due: dueAt } = reminder;
  if (reminder.snoozedUntilActivity) return keep('Snoozed until it has activity');
  if (snoozedUntil !== null && !hasCome(snoozedUntil, now))
    return keep(`Snoozed until ${dateName(snoozedUntil)}`);
  if (isPutOff(reminder, now.today)) return keep('You have planned it for later');
  if (isParked(reminder)) return keep('It waits for an event');
  if (reminder.type === 'Workstream') return keep('A workstream ends when its work does');
  if (reminder.observed) return keep('It follows GitHub');
  if (!repeat && !has(parsed.hits, 'recurring', 4)) return null;
  const isNoise = !repeat && confirmedFailure(evidence)?.test === 'Notification';
  if (isNoise) return inferenceOf(evidence);
  if (dueAt !== null && isOverdue(dueAt, now)) return ask(`Repeats, and was due on ${dateName(dueAt)}`);
  if (todo?.done) return ask(`Repeats, but its todo ${todo.alias ?? todo.id} is done`);
  return keep('Repeats, so it stays open');
}

/** The words of whatever this reminder may ask beyond its title. Its replacement must have them all. */
function extrasOf({ parsed, details, reminder, news, now }: Evidence): Set<string> {
  const asking = details.filter((sentence) => mayAsk(sentence, now.today));
  const faults = parsed.title.hits.filter(({ cue }) => cue === 'problem').map(({ phrase }) => phrase);
  const steps = reminder.checklist.filter(({ done }) => !done).map(({ title }) => title);
  const texts = [...asking, ...(news?.kind === 'may-ask' ? [news.sentence] : [])].map(({ text }) => text);
  return contentOf(wordsOf([...texts, ...faults, ...steps].join('\n')));
}

function superseded(
  evidence: Evidence,
  matter: Matter,
  own: Finding,
  indexes: DuplicateIndexes,
): Finding | null {
  const { reminder } = evidence;
  const extras = extrasOf(evidence);
  const newer = indexes.reminders.find(
    matter,
    // Something owed is never given up in favour of a reminder that is itself proposed for closing.
    ({ todoId, closing, matter: other }) =>
      within(extras, other.words) &&
      (!closing || isProposal(own)) &&
      (!todoId || !reminder.todoId || todoId === reminder.todoId),
  );
  const proposal = { outcome: 'propose-dismiss', reason: 'superseded' } as const;
  if (newer) {
    const moved =
      newer.matter.moved && newer.matter.day !== null && newer.matter.day !== matter.day && newer.matter.day;
    const why = moved ? `${newer.id} moves it to ${dateName(moved)}` : `${newer.id} covers the same matter`;
    return { ...proposal, why, witness: newer.id };
  }
  if (reminder.todoId !== null) return null;
  const owner = indexes.todos.find(
    matter,
    (item) =>
      covers(item.matter, matter) &&
      within(extras, item.matter.words) &&
      (matter.day === null || item.matter.day !== null),
  );
  if (!owner) return null;
  const { id, alias } = owner.todo;
  return { ...proposal, why: `The todo ${alias ?? id} covers the same matter`, witness: id };
}

function applyLessons(evidence: Evidence, finding: Finding, lessons: Lessons): Finding {
  if (lessons.isEmpty) return finding;
  const habit = lessons.habit(traitsFrom(evidence.parsed, evidence.reminder.labels));
  if (!habit) return finding;
  const note = `you ${habit.answer} ${habit.count} like this`;
  const noted = (base: Finding): Finding => ({ ...base, why: `${base.why}; ${note}` });
  if (isProposal(finding)) {
    if (habit.answer === 'kept') return keep(`Left open: ${note}`);
    if (habit.answer === 'dismissed') return noted({ ...finding, outcome: 'propose-dismiss' });
    return finding.outcome === 'propose-complete' ? noted(finding) : finding;
  }
  if (habit.answer !== 'dismissed' || evidence.pin !== null || evidence.idleDays < HABIT_DAYS) return finding;
  if (!showsNoObligation(evidence)) return finding;
  const failure = confirmedFailure(evidence);
  if (failure) return failure.test === 'Watch' ? finding : noted(dismissal(failure));
  if (finding.outcome !== 'needs-you') return finding;
  const reason = habit.reason === 'done' || habit.reason === 'moment-passed' ? null : habit.reason;
  return noted({
    outcome: 'propose-dismiss',
    reason: reason ?? 'No-stakes',
    why: 'Nothing shows that it is owed',
  });
}

/** Whether the finding rests on dates, ticks and links alone, with no guess from wording. */
function isPlain({ reminder, messages, now }: Evidence, { outcome }: Finding): boolean {
  const ahead = reminder.due !== null && !isOverdue(reminder.due, now);
  return outcome === 'auto-complete' || (outcome === 'keep' && ahead && messages.length === 0);
}

const numberOf = (id: string): number => Number(/\d{1,15}$/.exec(id)?.[0] ?? 0);

/** One verdict for each open reminder, newest first. A null only marks a place where the caller may pause. */
export function* judgeBoard(board: Board): Generator<Verdict | null> {
  const records = yield* recordsOf(board);
  const indexes: DuplicateIndexes = { reminders: new MatterIndex(), todos: new MatterIndex() };
  const lessons = new Lessons();
  for (const lesson of board.lessons) {
    lessons.add(lesson);
    yield null;
  }
  for (const todo of board.todos) {
    if (todo.done) continue;
    const parsed = parseReminder(
      { title: todo.description, dueAt: todo.due },
      localDay(todo.createdAt, board.now),
    );
    indexes.todos.add({ matter: matterOf(parsed), todo });
    yield null;
  }

  const newestFirst = board.open
    .map((reminder) => ({ reminder, time: Date.parse(reminder.createdAt), number: numberOf(reminder.id) }))
    .sort((a, b) => b.time - a.time || b.number - a.number);
  for (const { reminder } of newestFirst) {
    const evidence = evidenceOf(reminder, records);
    const pinned = evidence.pin !== null;
    const fixed = snoozedOrRepeating(evidence);
    let finding = fixed ?? proofOf(evidence, board.clockHasJumped ? null : records.pastDelivery);
    // A reminder that is proven done is left out of the search for duplicates, so closing it changes no other
    // verdict.
    if (finding?.outcome !== 'auto-complete') {
      const matter = matterOf(evidence.parsed);
      const own = finding ?? applyLessons(evidence, inferenceOf(evidence), lessons);
      const duplicate = fixed || own.reason === 'done' ? null : superseded(evidence, matter, own, indexes);
      if (!duplicate)
        indexes.reminders.add({ matter, id: reminder.id, todoId: reminder.todoId, closing: isProposal(own) });
      finding = duplicate ?? own;
    }
    const held = finding.outcome === 'auto-complete' && (pinned || !board.autoSync);
    yield {
      id: reminder.id,
      outcome: held ? 'propose-complete' : finding.outcome,
      reason: finding.reason,
      why: finding.why,
      pinned,
      witness: finding.witness ?? null,
      unread: fixed ? isProposal(fixed) : !isPlain(evidence, finding),
    };
  }
}
