import { findLinks } from '../../../src-shared/text/links';
import type { Due } from '../../../src-shared/time/day';
import type { Context } from '../../kernel/core/feature';
import { PENDING, proposals } from '../../kernel/records/proposals';
import { OPEN } from '../../kernel/records/items';
import { quotedIn, type Found } from './draft';
import { allThatItSays } from './title';
import { Topics } from './topics';

interface Task {
  id: string;
  title: string;
  /** The Slack message that it came from, or nothing. */
  text: string;
  due: Due | null;
  /** The `why` of the Slack proposal that it came from, if it came from one. */
  origin: string | null;
}

/** The open items and waiting proposals that a message might merely repeat. */
export class OpenTasks {
  private readonly topics = new Topics();
  private readonly tasks = new Map<string, Task>();

  constructor({ store }: Context) {
    const approved = proposals.where(store, `source = 'slack' AND status = 'approved' ORDER BY id`);
    const origins = new Map(approved.map(({ title, why }) => [title, why]));
    const rows = store.all<Omit<Task, 'text'> & { notes: string | null }>(
      `SELECT public_id AS id, description AS title, notes, due, NULL AS origin FROM items WHERE ${OPEN}
       UNION ALL SELECT 'PROP-' || id, title, command ->> '$.input.notes', command ->> '$.input.due', iif(source = 'slack', why, NULL)
       FROM proposals WHERE ${PENDING} AND verb = 'add'`,
    );
    for (const { notes, origin, ...task } of rows)
      this.add({ ...task, text: quotedIn(notes ?? ''), origin: origin ?? origins.get(task.title) ?? null });
  }

  add(task: Task): void {
    this.topics.add(task.id, task.text ? allThatItSays(task.text) : task.title);
    this.tasks.set(task.id, task);
  }

  /**
   * A message repeats a task only if all of it says the same. Even then it is another task when it comes from
   * another person, or with another due time.
   */
  repeatedBy({ text, due, why }: Found): string | undefined {
    // Two links can have the same words around them and still be two things.
    const task = findLinks(text).length === 0 && this.tasks.get(this.topics.find(allThatItSays(text)) ?? '');
    return task && (task.origin ?? why) === why && (due ?? task.due) === task.due ? task.id : undefined;
  }
}
