import { LIMITS } from '../../../src-shared/limits';
import { plural, shorten } from '../../../src-shared/text';
import type { Moment } from '../../../src-shared/time/moment';
import { dateReader } from '../common/dates';
import { originMaker, type Bundle, type Format, type Incoming } from '../common/bundle';
import { UnknownFormat, type InputFile } from '../common/input-file';
import { isBlank, isObject, listOf, parseJson, type JsonObject } from '../common/json';
import { JsonRecord, lineOf } from '../common/json-record';
import { caseFields, messageFields, noteFields, reminderFields, type BoardContext } from './board-records';

const SECTIONS = ['cases', 'reminders', 'priorities', 'messages'] as const;
type Section = (typeof SECTIONS)[number];

const KNOWN_LISTS: string[] = [...SECTIONS, 'labels', 'pending', 'events'];
const TITLE_KEYS = { cases: 'title', reminders: 'title', priorities: 'text', messages: 'subject' };
const LONGEST_ID = 40;

const idOf = (value: unknown) => lineOf(value)?.toUpperCase();
const letters = (text: string) => text.toLowerCase().replace(/[\s_-]/g, '');

interface Entry {
  id: string | null;
  origin: string;
  title: string;
  values: JsonObject;
  record: JsonRecord;
}

function entriesOf(board: JsonObject, section: Section, now: Moment, warnings: string[]): Entry[] {
  if (!Array.isArray(board[section]) && !isBlank(board[section])) {
    warnings.push(`“${section}” was not imported, because it is not a list.`);
  }
  const all = listOf(board[section]);
  const readDate = dateReader(
    all.map((each) => (isObject(each) && lineOf(each.dueAt)) || ''),
    now.zone,
  );
  const originOf = originMaker(`board-${section}`);
  const key = TITLE_KEYS[section];
  return all.flatMap((values, at) => {
    const place = `Entry ${at + 1} of “${section}”`;
    const refuse = (reason: string) => {
      warnings.push(`${place} was not imported, because ${reason}: ${shorten(JSON.stringify(values), 200)}`);
      return [];
    };
    if (!isObject(values)) return refuse('it is not a record');
    const title = lineOf(values[key]) ?? '';
    if (!title && section !== 'messages') {
      return refuse(isBlank(values[key]) ? `it has no ${key}` : `its ${key} is too long or is not text`);
    }
    if (JSON.stringify(values).length > LIMITS.notes / 2) return refuse('it is too long');
    const id = idOf(values.id)?.slice(0, LONGEST_ID) ?? null;
    const record = new JsonRecord(values, readDate, (message) => warnings.push(`${id ?? place}: ${message}`));
    record.drop('id', ...(section === 'messages' ? [] : [key]));
    // An id alone would not do: every board starts at 1, and reuses the ids of deleted reminders.
    const born = lineOf(values.createdAt ?? values.receivedAt) ?? '';
    return [{ id, title, values, record, origin: originOf(id ?? '', born, title.toLowerCase()) }];
  });
}

/** Follows a link inside this board only: the CASE-4 that Tend already has may be another board's. */
function linker(targets: Entry[], key: string): (entry: Entry) => string | undefined {
  const origins = new Map<unknown, string | undefined>();
  for (const { id, origin } of targets) origins.set(id, origins.has(id) ? undefined : origin);
  return ({ record }) => record.take(key, 'the id of one record in this file', (id) => origins.get(idOf(id)));
}

function labelTitles(board: JsonObject): Map<string, string> {
  const titles = new Map<string, string>();
  for (const label of listOf(board.labels).filter(isObject)) {
    const [id, title] = [lineOf(label.id), lineOf(label.title)];
    if (id && title && letters(id) !== letters(title)) titles.set(id, `${title} (${id})`);
  }
  return titles;
}

function leftBehind(board: JsonObject, unusedLabels: string[]): string[] {
  const pending = listOf(board.pending).filter((each) => isObject(each) && each.status === 'pending');
  const events = listOf(board.events);
  const unknown = Object.keys(board).filter(
    (key) => !KNOWN_LISTS.includes(key) && listOf(board[key]).length > 0,
  );
  return [
    ...unknown.map(
      (key) => `Left out: the list “${shorten(key, 60)}”, which is not part of a reminder board.`,
    ),
    ...unusedLabels.map((label) => `The label ${label} was left out, because nothing carries it.`),
    ...(pending.length > 0 ? [`Left out: ${plural(pending.length, 'pending proposal')}.`] : []),
    ...(events.length > 0 ? [`Left out: ${plural(events.length, 'event')}.`] : []),
  ];
}

function read(input: InputFile, now: Moment): Bundle {
  const board = parseJson(input);
  if (!isObject(board) || !SECTIONS.some((section) => Array.isArray(board[section]))) {
    throw new UnknownFormat(`${input.name} is JSON, but has no list of “cases” or “reminders”.`, input.text);
  }
  const warnings: string[] = [];
  const entries = (section: Section) => entriesOf(board, section, now, warnings);
  const titles = labelTitles(board);
  const unused = new Map(titles);
  const context: BoardContext = {
    now,
    labelTitle: (id) => {
      unused.delete(id);
      return titles.get(id);
    },
  };
  const [cases, reminders] = [entries('cases'), entries('reminders')];
  const [caseOf, reminderOf] = [linker(cases, 'caseId'), linker(reminders, 'reminderId')];
  const caseTitles = new Map(cases.map(({ id, title }) => [id, title]));
  const listedBy = new Map<unknown, string>();
  const items: Incoming[] = [];

  for (const { id, origin, title, values, record } of cases) {
    for (const message of listOf(values.messageIds)) listedBy.set(idOf(message), origin);
    const parent = record.line('parentId');
    record.keep('part of', parent && `${parent} ${caseTitles.get(parent.toUpperCase()) ?? ''}`.trim());
    // A case's number is not kept, so CASE-4 need not become TODO-4.
    items.push({
      kind: 'todo',
      id: null,
      origin,
      fields: { ...caseFields(record, title, context), alias: id },
    });
  }
  for (const entry of reminders) {
    const { id, origin, title, record } = entry;
    const linksTo = { todo: caseOf(entry) };
    items.push({ kind: 'reminder', id, origin, linksTo, fields: reminderFields(record, title, context) });
  }
  for (const { id, origin, title, record } of entries('priorities')) {
    items.push({ kind: 'priority note', id, origin, fields: noteFields(record, title, context) });
  }
  for (const entry of entries('messages')) {
    const { id, origin, title, record } = entry;
    const linksTo = { todo: caseOf(entry) ?? listedBy.get(id), reminder: reminderOf(entry) };
    if (linksTo.todo ?? linksTo.reminder) {
      items.push({ kind: 'message', id, origin, linksTo, fields: messageFields(record, context) });
    } else {
      record.warn(`“${shorten(title, 60)}” was not imported, because it belongs to no case or reminder.`);
    }
  }
  return { items, warnings: [...warnings, ...leftBehind(board, [...unused.values()])] };
}

export const board: Format = {
  name: 'reminder board',
  description: 'a reminder board (JSON)',
  mainFiles: ['cases.json', 'data/cases.json', 'board/data/cases.json'],
  // Anything that looks like JSON is accepted, so that a broken board gets an error that says what is wrong.
  detect: ({ name, text }) => /\.json$/i.test(name) || text.trimStart().startsWith('{'),
  read,
};
