import { AppError } from '../../../src-shared/errors';
import type { Field, RecordSchema, Storage, Unsaved } from '../../../src-shared/records/schema';
import type { Key, Params, Row, Store, Value } from './store';

interface Column {
  /** The field's name in a record. */
  field: string;
  /** The column's name in SQLite, which is the field's in snake case. */
  column: string;
  stored: Storage;
  history: Field['history'];
}

function encode(value: unknown, stored: Storage): Value {
  if (value === null || value === undefined) return null;
  if (stored === 'json') return JSON.stringify(value);
  return stored === 'flag' ? Number(value) : (value as Value);
}

function decode(value: Value | undefined, stored: Storage): unknown {
  if (stored === 'flag') return value === 1;
  return stored === 'json' && typeof value === 'string' ? JSON.parse(value) : value;
}

/** Reads and writes the records of one schema. Every write is recorded in the journal. */
export class Table<T extends { id: string }> {
  /** Every table, for the code that treats all records alike. */
  static readonly all: Table<{ id: string }>[] = [];

  readonly name: string;
  readonly titleField: string;
  readonly columns: Column[];

  constructor(readonly schema: RecordSchema & { fields: Record<Exclude<keyof T, 'id'>, Field> }) {
    this.name = schema.table;
    this.titleField = schema.title ?? 'id';
    this.columns = Object.entries<Field>(schema.fields).map(([field, { stored = 'plain', history }]) => ({
      field,
      column: field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
      stored,
      history,
    }));
    Table.all.push(this);
  }

  /** The row key for an id, such as 7 for `TODO-7`. It is null when the id cannot belong to this table. */
  keyOf(id: string): Key | null {
    const { prefix } = this.schema;
    if (prefix === undefined) return id;
    const number = id.startsWith(`${prefix}-`) ? id.slice(prefix.length + 1) : '';
    return /^\d{1,12}$/.test(number) ? Number(number) : null;
  }

  idOf(key: Key): string {
    return this.schema.prefix === undefined ? String(key) : `${this.schema.prefix}-${key}`;
  }

  titleOf(record: T): string {
    return String(record[this.titleField as keyof T]);
  }

  fromRow(row: Row): T {
    const record: Record<string, unknown> = { id: this.idOf(row.id as Key) };
    for (const { field, column, stored } of this.columns) record[field] = decode(row[column], stored);
    return record as T;
  }

  /** `clause` is the SQL after WHERE. */
  where(store: Store, clause: string, params?: Params): T[] {
    return store.all(`SELECT * FROM ${this.name} WHERE ${clause}`, params).map((row) => this.fromRow(row));
  }

  /** The ids that the running write has changed so far. */
  touched(store: Store): string[] {
    return [...(store.entry.touched.get(this.name) ?? [])].map((key) => this.idOf(key));
  }

  get(store: Store, id: string): T | undefined {
    return this.where(store, 'id = :key', { key: this.keyOf(id) })[0];
  }

  /** Like `get`, but a missing record is an error. */
  need(store: Store, id: string): T {
    const record = this.get(store, id);
    if (!record) throw new AppError('not-found', `There is no ${id}.`);
    return record;
  }

  private withUid<Values extends { uid?: string }>(values: Values): Values {
    return 'uid' in this.schema.fields ? { ...values, uid: values.uid ?? crypto.randomUUID() } : values;
  }

  insert(store: Store, given: Unsaved<Omit<T, 'id'>> & { id?: string }): T {
    const values = this.withUid(given);
    const row: Row = { id: values.id === undefined ? null : this.keyOf(values.id) };
    for (const { field, column, stored } of this.columns) {
      row[column] = encode((values as Record<string, unknown>)[field], stored);
    }
    return { ...values, id: this.idOf(store.insertRow(this.name, row)) } as unknown as T;
  }

  /** For many records whose ids are already chosen. It is quickest when they come in the order of their ids. */
  insertMany(store: Store, records: (Unsaved<T> & { id: string })[]): void {
    const rows = records.map((record): [Key, ...Value[]] => {
      const key = this.keyOf(record.id);
      if (key === null) throw new Error(`${record.id} is not an id of ${this.name}.`);
      const values = this.withUid(record) as Record<string, unknown>;
      return [key, ...this.columns.map(({ field, stored }) => encode(values[field], stored))];
    });
    store.insertRows(this.name, ['id', ...this.columns.map(({ column }) => column)], rows);
  }

  /** Writes only what differs, and stamps `updatedAt` if anything does. Undefined leaves a field alone. */
  update(store: Store, id: string, patch: Partial<T>): T {
    const key = this.keyOf(id);
    const row = store.get(`SELECT * FROM ${this.name} WHERE id = :key`, { key });
    if (!row || key === null) throw new AppError('not-found', `There is no ${id}.`);
    const next: Row = {};
    for (const { field, column, stored } of this.columns) {
      const value = (patch as Record<string, unknown>)[field];
      if (value === undefined) continue;
      const encoded = encode(value, stored);
      if (encoded !== row[column]) next[column] = encoded;
    }
    if (Object.keys(next).length === 0) return this.fromRow(row);
    if ('updated_at' in row && !('updatedAt' in patch)) next.updated_at = store.entry.at;
    const old = Object.fromEntries(Object.keys(next).map((column) => [column, row[column] ?? null]));
    store.updateRow(this.name, key, old, next);
    return this.fromRow({ ...row, ...next });
  }

  /** Updates the record, or inserts it when it is new. */
  put(store: Store, record: T): T {
    return this.get(store, record.id) ? this.update(store, record.id, record) : this.insert(store, record);
  }

  delete(store: Store, id: string): void {
    const key = this.keyOf(id);
    if (key !== null) store.deleteRows(this.name, [key]);
  }
}
