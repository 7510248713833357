import { AppError } from '../../../src-shared/errors';
import { mapIds } from '../../../src-shared/records/references';
import type { Field, RecordSchema, Storage, Unsaved } from '../../../src-shared/records/schema';
import { nextInBlock, spendInBlock } from './computer';
import { countOn, isReserved } from './ids';
import { idOfUid, uidOf } from './references';
import type { Key, Params, Row, Store, Value } from './store';

interface Column extends Pick<Field, 'history' | 'refers'> {
  /** The field's name in a record. */
  field: string;
  /** The field's name in snake case. A field such as `todoId`, which refers to a record, has the column `todo_uid`. */
  column: string;
  stored: Storage;
}

export function encode(given: unknown, { stored, refers }: Column, toUid: (id: string) => string): Value {
  if (given === null || given === undefined) return null;
  const value = refers ? mapIds(given, toUid) : given;
  if (stored === 'json') return JSON.stringify(value);
  return stored === 'flag' ? Number(value) : (value as Value);
}

export function decode(store: Store, value: Value | undefined, { stored, refers }: Column): unknown {
  if (stored === 'flag') return value === 1;
  const parsed: unknown = stored === 'json' && typeof value === 'string' ? JSON.parse(value) : value;
  return refers && parsed ? mapIds(parsed, (uid) => idOfUid(store, uid)) : parsed;
}

export type AnyTable = RecordTable<{ id: string }>;

/**
 * Reads and writes the records of one schema. Every write is recorded in the journal, under the row's key, which
 * is its `id` column. A subclass says how that key and the record's id go together.
 */
export abstract class RecordTable<T extends { id: string }> {
  /** Every table, for the code that treats all records alike. */
  static readonly all: AnyTable[] = [];

  readonly name: string;
  readonly titleField: string;
  readonly columns: Column[];
  /** Has every field of a record. V8 reads and copies its copies four times faster than objects grown field by field. */
  private template: Record<string, unknown> | undefined;

  constructor(readonly schema: RecordSchema) {
    this.name = schema.table;
    this.titleField = schema.title ?? 'id';
    this.columns = Object.entries(schema.fields).map(([field, { stored = 'plain', history, refers }]) => ({
      field,
      column: (refers ? field.replace(/Id$/, 'Uid') : field).replace(
        /[A-Z]/g,
        (letter) => `_${letter.toLowerCase()}`,
      ),
      stored,
      history,
      refers,
    }));
    RecordTable.all.push(this);
  }

  /** The SQL for a row's id. */
  abstract readonly idSql: string;

  /** Whether the id has a form that this table gives out. */
  abstract owns(id: string): boolean;

  /** The key of the row that has this id, or null. */
  abstract findKey(store: Store, id: string): Key | null;

  /** Spends and returns a new id with the prefix of `like`. */
  abstract nextId(store: Store, like: string): string;

  /** Whether every computer knows these records by the same ids, and so counts them in its own block. */
  get countsInBlocks(): boolean {
    return 'uid' in this.schema.fields && !this.schema.hasLocalIds;
  }

  protected isTaken(store: Store, id: string): boolean {
    const key = this.findKey(store, id);
    return store.count(`${this.name} WHERE id = :key`, { key }) > 0 || isReserved(store, id);
  }

  /** The id of a row, with whatever follows from it. */
  protected abstract identityOf(row: Row): Partial<T>;

  /** The columns that give a new row this id, or the next free one. */
  protected abstract identify(store: Store, values: Partial<T>): Row;

  titleOf(record: T): string {
    return String(record[this.titleField as keyof T]);
  }

  fromRow(store: Store, row: Row): T {
    const identity = this.identityOf(row);
    this.template ??= Object.fromEntries(
      [...Object.keys(identity), ...Object.keys(this.schema.fields)].map((field) => [field, null]),
    );
    const record: Record<string, unknown> = { ...this.template, ...identity };
    for (const column of this.columns) record[column.field] = decode(store, row[column.column], column);
    return record as T;
  }

  /** `clause` is the SQL after WHERE. */
  where(store: Store, clause: string, params?: Params): T[] {
    return store
      .all(`SELECT * FROM ${this.name} WHERE ${clause}`, params)
      .map((row) => this.fromRow(store, row));
  }

  atKey(store: Store, key: Key | null): T | undefined {
    return this.where(store, 'id = :key', { key })[0];
  }

  withUid(store: Store, uid: string): T | undefined {
    return this.where(store, 'uid = :uid', { uid })[0];
  }

  /** The ids that the running write has changed so far. */
  abstract touched(store: Store): string[];

  get(store: Store, id: string): T | undefined {
    return this.atKey(store, this.findKey(store, id));
  }

  /** Like `get`, but a missing record is an error. */
  need(store: Store, id: string): T {
    const record = this.get(store, id);
    if (!record) throw new AppError('not-found', `There is no ${id}.`);
    return record;
  }

  /** Gives a new record what its writer may leave out. */
  protected complete<Values extends { uid?: string }>(values: Values): Values {
    return 'uid' in this.schema.fields ? { ...values, uid: values.uid ?? crypto.randomUUID() } : values;
  }

  protected newRow(store: Store, values: object, toUid: (id: string) => string): Row {
    const row = this.identify(store, values);
    for (const column of this.columns)
      row[column.column] = encode((values as Record<string, unknown>)[column.field], column, toUid);
    return row;
  }

  insert(store: Store, given: Unsaved<Omit<T, 'id'>> & { id?: string }): T {
    if (given.id !== undefined && this.countsInBlocks) spendInBlock(store, [given.id]);
    const row = this.newRow(store, this.complete(given), (id) => uidOf(store, id));
    return this.fromRow(store, { ...row, id: store.insertRow(this.name, row) });
  }

  /** For many records whose ids are already chosen. They may refer to each other, in any order. */
  insertMany(store: Store, given: (Unsaved<T> & { id: string })[]): void {
    const records = given.map((record) => this.complete(record));
    const uids = new Map(records.map(({ id, uid }) => [id, uid]));
    if (this.countsInBlocks) spendInBlock(store, [...uids.keys()]);
    const toUid = (id: string) => uids.get(id) ?? uids.set(id, uidOf(store, id)).get(id) ?? id;
    const rows = records.map((record) => this.newRow(store, record, toUid));
    store.insertRows(
      this.name,
      Object.keys(rows[0] ?? {}),
      rows.map((row) => Object.values(row) as [Key, ...Value[]]),
    );
  }

  /** Writes only what differs, and stamps `updatedAt` if anything does. Undefined leaves a field alone. */
  update(store: Store, id: string, patch: Partial<T>): T {
    const columns: Row = {};
    for (const column of this.columns) {
      const value = (patch as Record<string, unknown>)[column.field];
      if (value !== undefined) columns[column.column] = encode(value, column, (each) => uidOf(store, each));
    }
    return this.updateColumns(store, id, columns);
  }

  protected updateColumns(store: Store, id: string, columns: Row): T {
    const key = this.findKey(store, id);
    const row = store.get(`SELECT * FROM ${this.name} WHERE id = :key`, { key });
    if (!row || key === null) throw new AppError('not-found', `There is no ${id}.`);
    const next = Object.fromEntries(
      Object.entries(columns).filter(([column, value]) => value !== row[column]),
    );
    if (Object.keys(next).length === 0) return this.fromRow(store, row);
    // What follows from an arrival keeps the time at which the other computer changed the record.
    const isStamped = 'updated_at' in row && store.entry.actor !== 'sync';
    if (isStamped && !('updated_at' in columns)) next.updated_at = store.entry.at;
    const old = Object.fromEntries(Object.keys(next).map((column) => [column, row[column] ?? null]));
    store.updateRow(this.name, key, old, next);
    return this.fromRow(store, { ...row, ...next });
  }

  /** Updates the record, or inserts it when it is new. */
  put(store: Store, record: T): T {
    return this.get(store, record.id) ? this.update(store, record.id, record) : this.insert(store, record);
  }

  delete(store: Store, id: string): void {
    const key = this.findKey(store, id);
    if (key !== null) store.deleteRows(this.name, [key]);
  }
}

/** A table whose ids are its row keys: `LIST-7` is row 7. Without a prefix, the caller gives the ids. */
export class Table<T extends { id: string }> extends RecordTable<T> {
  readonly idSql: string;

  constructor(schema: RecordSchema & { fields: Record<Exclude<keyof T, 'id'>, Field> }) {
    super(schema);
    this.idSql = schema.prefix === undefined ? 'id' : `'${schema.prefix}-' || id`;
  }

  /** It is null when the id cannot belong to this table. */
  keyOf(id: string): Key | null {
    return this.schema.prefix === undefined ? id : numberIn(id, this.schema.prefix);
  }

  idOf(key: Key): string {
    return this.schema.prefix === undefined ? String(key) : `${this.schema.prefix}-${key}`;
  }

  owns(id: string): boolean {
    return this.keyOf(id) !== null;
  }

  findKey(_store: Store, id: string): Key | null {
    return this.keyOf(id);
  }

  touched(store: Store): string[] {
    return [...(store.entry.touched.get(this.name) ?? [])].map((key) => this.idOf(key));
  }

  protected identityOf(row: Row): Partial<T> {
    return { id: this.idOf(row.id as Key) } as Partial<T>;
  }

  private keyInBlock(store: Store): number | undefined {
    if (!this.countsInBlocks) return undefined;
    return nextInBlock(store, this.schema.prefix ?? '', (id) => this.isTaken(store, id));
  }

  nextId(store: Store, _like?: string): string {
    return this.idOf(this.keyInBlock(store) ?? countOn(store, this.name));
  }

  protected identify(store: Store, { id }: Partial<T>): Row {
    if (id === undefined) return { id: this.keyInBlock(store) ?? null };
    const key = this.keyOf(id);
    if (key === null) throw new Error(`${id} is not an id of ${this.name}.`);
    return { id: key };
  }
}

/** The 7 of `TODO-7`, or null for an id with another prefix. */
export function numberIn(id: string, prefix: string): number | null {
  const number = id.startsWith(`${prefix}-`) ? id.slice(prefix.length + 1) : '';
  return /^\d{1,12}$/.test(number) ? Number(number) : null;
}
