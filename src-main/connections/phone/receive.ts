// Finds the record of each task that has changed on the server, and merges the two.
import { AppError, messageOf } from '../../../src-shared/errors';
import { shorten } from '../../../src-shared/text';
import { plainLine } from '../../formats/icalendar/todo-description';
import { readTodo, type Todo } from '../../formats/icalendar/todo-read';
import type { Core } from '../../kernel/core/core';
import type { Context } from '../../kernel/core/feature';
import { batches } from '../../platform/pace';
import { addRecord } from './add-record';
import type { Resource } from './caldav/client';
import { isOwnUid, readStamp, recordUid, turnInUid, twinUid } from './identity';
import { dropLink, linkAt, linksOf, listsRead, saveLink, SERIES, type Link, type Outcome } from './links';
import { mergeTask } from './merge';
import type { TaskList } from './state';
import {
  currentTurn,
  findCarried,
  isListItem,
  openRecords,
  tasksOf,
  type Carried,
  type Choice,
  type Placed,
} from './wanted';

export type Fetched = Resource & { taskList: TaskList };

interface Arrival extends Fetched {
  task: Placed | null;
  /** What Activity calls the change. */
  action?: string;
  /** Why it cannot be read. */
  problem?: string;
}

/** Up to this many changes are each an entry in Activity. More are written in groups of this size. */
const GROUP = 10;

/** Some clients record a finished turn inside its series' file. */
const finishedTurnsIn = (text: string) => text.match(/^RECURRENCE-ID[;:]/gim)?.length ?? 0;

function leaveAlone({ store }: Context, { href, etag, taskList, text }: Arrival, cause?: string): void {
  const title = /^SUMMARY[^:]*:(.+)/im.exec(text)?.[1] ?? href.split('/').at(-1) ?? '';
  const problem = cause
    ? `“${shorten(plainLine(title), 60)}” in ${taskList.name} was left alone. ${cause}`
    : null;
  const blank = { record: null, turn: '', task: '', text: '', agreed: null };
  const known = cause ? linkAt(store, href) : undefined;
  saveLink(store, { ...blank, ...known, href, collection: taskList.url, etag, missing: 0, problem });
}

/** The record that the task's UID names. Of twins, it is the one that is not in Trash. */
export function namedRecord({ store }: Context, { uid }: Todo): Carried | undefined {
  const named = recordUid(store, uid);
  const found = [named, twinUid(named)].flatMap((each) => findCarried(store, each) ?? []);
  return found.find(({ trashedAt }) => !trashedAt) ?? found[0];
}

export class Receiver {
  /** The uids of the records that have been changed. */
  readonly changed = new Set<string>();
  private readonly goneByKey = new Map<string, string[]>();
  /** The dates and titles of the finished tasks that have arrived. Apple records a finished turn as one. */
  private readonly finished = new Set<string>();
  private byTitle: Map<string, { uid: string }[]> | undefined;

  /** `gone` has the addresses of the links whose tasks have vanished. */
  constructor(
    private readonly core: Core,
    private readonly choice: Choice,
    private readonly gone: Set<string>,
  ) {}

  async receive(fetched: Fetched[]): Promise<void> {
    if (fetched.length === 0) return;
    const { core, goneByKey } = this;
    for (const href of this.gone) {
      const link = linkAt(core.store, href);
      for (const key of link?.agreed ? [`uid ${link.task}`, `${link.agreed.due} ${link.agreed.title}`] : [])
        goneByKey.set(key, [...(goneByKey.get(key) ?? []), href]);
    }
    const ranked: [rank: string, Arrival][] = [];
    for (const each of fetched) {
      ranked.push(core.read('phone', (context) => this.ranked(context, each)));
    }
    const arrivals = ranked.sort(([a], [b]) => (a < b ? -1 : Number(a > b))).map(([, arrival]) => arrival);
    for (const { task } of arrivals)
      if (task?.state === 'done') this.finished.add(`${task.due} ${task.title}`);
    for (const group of batches(arrivals, arrivals.length > GROUP ? GROUP : 1)) {
      await this.write(group);
    }
  }

  /** Tasks whose records are certain come before those that are paired by title, and turns come in their order. */
  private ranked(context: Context, fetched: Fetched): [string, Arrival] {
    try {
      const todo = readTodo(fetched.text, context.now);
      const isKnown = linkAt(context.store, fetched.href)?.record ?? (todo && namedRecord(context, todo));
      const task = todo && { ...todo, list: fetched.taskList.list };
      const isNew = !isKnown && task && !this.movedLink(context, task);
      const action = isNew ? 'Added' : task?.state === 'done' ? 'Completed' : 'Edited';
      return [`${isKnown ? 0 : 1} ${turnInUid(todo?.uid ?? '')}`, { ...fetched, task, action }];
    } catch (error) {
      return ['', { ...fetched, task: null, problem: messageOf(error) }];
    }
  }

  /** A task that Tend refuses, such as one past a limit, holds up no other. */
  private async write(group: Arrival[]): Promise<void> {
    const { core } = this;
    const [action = '', another] = new Set(group.map((arrival) => arrival.action));
    const header = { command: 'phone.run', action: another ? 'Edited' : action, actor: 'phone' } as const;
    try {
      const changed = await core.write(header, (context) =>
        group.flatMap((arrival) => {
          const { revision } = context.store.entry;
          const record = this.take(context, arrival);
          return context.store.entry.revision === revision ? [] : [record ?? arrival.href];
        }),
      );
      for (const uid of changed) this.changed.add(uid);
    } catch (error) {
      if (!(error instanceof AppError) || error.code === 'unavailable') throw error;
      if (group.length > 1) for (const arrival of group) await this.write([arrival]);
      else await core.write(header, (context) => leaveAlone(context, group[0] as Arrival, error.message));
    }
  }

  /** The link of a vanished task that this one continues. Some clients give a task a new UID when they move it. */
  private movedLink(context: Context, task: Placed): Link | undefined {
    const under = (key: string) =>
      (this.goneByKey.get(key) ?? []).flatMap((href) => linkAt(context.store, href) ?? []);
    const [sameUid] = under(`uid ${task.uid}`);
    if (sameUid || namedRecord(context, task)) return sameUid;
    return under(`${task.due} ${task.title}`).find(
      ({ agreed }) => agreed?.state === 'open' || task.state !== 'open',
    );
  }

  private withTitle({ store }: Context, title: string): Carried[] {
    this.byTitle ??= Map.groupBy(openRecords(store, this.choice), (each) => each.title);
    return (this.byTitle.get(title) ?? []).flatMap(({ uid }) => findCarried(store, uid) ?? []);
  }

  /** A record that has no task yet and is the same thing, although the UID does not say so. */
  private likeRecord(context: Context, task: Placed): Carried | undefined {
    const { store } = context;
    const stamped = findCarried(store, readStamp(task.stamp)?.record ?? '');
    if (stamped && !stamped.trashedAt && linksOf(store, stamped.uid).length === 0) return stamped;
    return this.withTitle(context, task.title).find((record) => {
      const links = linksOf(store, record.uid);
      const [wanted] = tasksOf(context, record, this.choice, []);
      if (task.state !== 'open' || wanted?.fields.list !== task.list) return false;
      if (!task.repeat || !wanted.fields.repeat) return links.length === 0 && wanted.fields.due === task.due;
      // A client may make the next turn of a repeat as a new task.
      const isItsRule =
        !isListItem(record) && record.repeat?.rule.split(';')[0] === task.repeat.rule.split(';')[0];
      return isItsRule && links.every(({ turn, href }) => turn !== SERIES || this.gone.has(href));
    });
  }

  /** Gives the uid of the record. */
  private take(context: Context, arrival: Arrival): string | null | void {
    const { store, now } = context;
    const { href, etag, text, task, taskList } = arrival;
    if (!task) return leaveAlone(context, arrival, arrival.problem);
    const atHref = linkAt(store, href);
    const link = atHref?.record ? atHref : this.movedLink(context, task);
    const save = (outcome: Outcome) => {
      if (link) dropLink(store, link.href);
      const place = { href, collection: taskList.url, etag, missing: 0, problem: null };
      saveLink(store, { ...place, task: task.uid, text, ...outcome });
      return outcome.record;
    };

    if (link?.record && link.agreed) {
      const list = this.choice.taskLists.find(({ url }) => url === link.collection)?.list ?? null;
      const seen = { ...(readTodo(link.text, now) as Todo), list };
      const record = findCarried(store, link.record);
      const isTicked =
        finishedTurnsIn(text) > finishedTurnsIn(link.text) || this.finished.has(`${seen.due} ${task.title}`);
      if (record)
        return save(
          mergeTask(context, record, link.turn, task, { seen, agreed: link.agreed, isTicked }, false),
        );
      // The record is gone for good, and its task follows it unless the phone has just reworded it.
      if (link.turn || (seen.title === task.title && seen.notes === task.notes)) return save(link);
    }

    const isSteady = listsRead(store).includes(taskList.url);
    const named = namedRecord(context, task);
    const record = named ?? this.likeRecord(context, task);
    if (record) {
      const ownTurn =
        named && isOwnUid(task.uid) ? turnInUid(task.uid) : named ? '' : currentTurn(context, record);
      const turn = task.repeat && !isListItem(record) ? SERIES : ownTurn;
      const rivals = linksOf(store, record.uid).filter((each) => each.turn === turn && each.href !== href);
      if (rivals.some((each) => !this.gone.has(each.href)))
        return leaveAlone(
          context,
          arrival,
          task.state === 'open' ? 'It is a copy of another task.' : undefined,
        );
      for (const rival of rivals) dropLink(store, rival.href);
      return save(mergeTask(context, record, turn, task, {}, isSteady));
    }

    if (task.state !== 'open') {
      // What was finished before Tend came is not news, nor is the entry that Apple keeps for a finished turn.
      const isTurn = this.withTitle(context, task.title).some((each) => !isListItem(each) && each.repeat);
      if (!isSteady || isTurn || task.repeat || task.state === 'cancelled' || isOwnUid(task.uid))
        return leaveAlone(context, arrival);
    }
    if (turnInUid(task.uid))
      return leaveAlone(context, arrival, 'It is a turn of a repeat that this Tend does not have.');
    return save(addRecord(context, recordUid(store, task.uid), task));
  }
}
