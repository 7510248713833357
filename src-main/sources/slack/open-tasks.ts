import { findLinks } from '../../../src-shared/links';
import type { Due } from '../../../src-shared/time/day';
import type { Context } from '../../core/feature';
import { PENDING, proposals } from '../../records/proposals';
import { OPEN_TODO } from '../../records/todos';
import { classify } from './classify';
import { quotedIn, type Found } from './draft';
import { Topics } from './topics';

interface Task {
  id: string;
  title: string;
  due: Due | null;
  /** The `why` of the Slack proposal that it came from, if it came from one. */
  origin: string | null;
}

/** The open todos and waiting proposals that a message might merely repeat. */
export class OpenTasks {
  private readonly topics = new Topics();
  private readonly tasks = new Map<string, Task>();

  constructor({ store }: Context) {
    const approved = proposals.where(store, `source = 'slack' AND status = 'approved' ORDER BY id`);
    const origins = new Map(approved.map(({ title, why }) => [title, why]));
    const rows = store.all<Task>(
      `SELECT 'TODO-' || id AS id, description AS title, due, NULL AS origin FROM todos WHERE ${OPEN_TODO}
       UNION ALL SELECT 'PROP-' || id, title, command ->> '$.input.due', iif(source = 'slack', why, NULL)
       FROM proposals WHERE ${PENDING} AND verb = 'add'`,
    );
    // A message is compared by the title that the rules give it, also with one that the model has reworded.
    const reworded = proposals.where(store, `source = 'slack' AND by_model`);
    const rulesTitles = new Map(
      reworded.map(({ title, command }) => [title, classify(quotedIn(String(command?.input.notes))).title]),
    );
    for (const { title, origin, ...task } of rows)
      this.add({
        ...task,
        title: rulesTitles.get(title) ?? title,
        origin: origin ?? origins.get(title) ?? null,
      });
  }

  add(task: Task): void {
    this.topics.add(task.id, task.title);
    this.tasks.set(task.id, task);
  }

  /** The same words are another task when they come from another person, or with another due time. */
  repeatedBy(title: string, { text, due, why }: Found): string | undefined {
    // Two links can have the same words around them and still be two things.
    const task = findLinks(text).length === 0 && this.tasks.get(this.topics.find(title) ?? '');
    return task && (task.origin ?? why) === why && (due ?? task.due) === task.due ? task.id : undefined;
  }
}
