import { AppError } from '../../src-shared/errors';
import type { Key, Params, Row, Store, Value } from './store';

type Encoding = 'plain' | 'json' | 'flag';

interface Layout<T> {
  name: string;
  /** With a prefix, ids are numbered (`TODO-7`) and never reused. Without one, the caller gives them. */
  prefix?: string;
  /** The field that names a record in the history. */
  title?: keyof T & string;
  /** Each is stored in the column of the same name in snake case. */
  fields: Record<Exclude<keyof T, 'id'>, Encoding>;
}

function encode(value: unknown, encoding: Encoding): Value {
  if (value === null || value === undefined) return null;
  if (encoding === 'json') return JSON.stringify(value);
  return encoding === 'flag' ? Number(value) : (value as Value);
}

function decode(value: Value | undefined, encoding: Encoding): unknown {
  if (encoding === 'flag') return value === 1;
  return encoding === 'json' && typeof value === 'string' ? JSON.parse(value) : value;
}

/** Typed, journalled access to one table. */
export class Table<T extends { id: string }> {
  readonly name: string;
  private readonly columns: { field: string; column: string; encoding: Encoding }[];

  constructor(private readonly layout: Layout<T>) {
    this.name = layout.name;
    this.columns = Object.entries<Encoding>(layout.fields).map(([field, encoding]) => ({
      field,
      column: field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
      encoding,
    }));
  }

  /** Null when the id is not of this table's form. */
  keyOf(id: string): Key | null {
    const { prefix } = this.layout;
    if (prefix === undefined) return id;
    const number = id.startsWith(`${prefix}-`) ? id.slice(prefix.length + 1) : '';
    return /^\d{1,12}$/.test(number) ? Number(number) : null;
  }

  idOf(key: Key): string {
    return this.layout.prefix === undefined ? String(key) : `${this.layout.prefix}-${key}`;
  }

  titleOf(record: T): string {
    return String(record[this.layout.title ?? 'id']);
  }

  fromRow(row: Row): T {
    const record: Record<string, unknown> = { id: this.idOf(row.id as Key) };
    for (const { field, column, encoding } of this.columns) record[field] = decode(row[column], encoding);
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

  need(store: Store, id: string): T {
    const record = this.get(store, id);
    if (!record) throw new AppError('not-found', `There is no ${id}.`);
    return record;
  }

  insert(store: Store, values: Omit<T, 'id'> & { id?: string }): T {
    const row: Row = { id: values.id === undefined ? null : this.keyOf(values.id) };
    for (const { field, column, encoding } of this.columns) {
      row[column] = encode((values as Record<string, unknown>)[field], encoding);
    }
    return { ...values, id: this.idOf(store.insertRow(this.name, row)) } as T;
  }

  /** For many records whose ids are already chosen. It is quickest when they come in the order of their ids. */
  insertMany(store: Store, records: T[]): void {
    const rows = records.map((record): [Key, ...Value[]] => {
      const key = this.keyOf(record.id);
      if (key === null) throw new Error(`${record.id} is not an id of ${this.name}.`);
      const values = record as Record<string, unknown>;
      return [key, ...this.columns.map(({ field, encoding }) => encode(values[field], encoding))];
    });
    store.insertRows(this.name, ['id', ...this.columns.map(({ column }) => column)], rows);
  }

  /** Writes only what differs, and stamps `updatedAt` if anything does. Undefined leaves a field alone. */
  update(store: Store, id: string, patch: Partial<T>): T {
    const key = this.keyOf(id);
    const row = store.get(`SELECT * FROM ${this.name} WHERE id = :key`, { key });
    if (!row || key === null) throw new AppError('not-found', `There is no ${id}.`);
    const next: Row = {};
    for (const { field, column, encoding } of this.columns) {
      const value = (patch as Record<string, unknown>)[field];
      if (value === undefined) continue;
      const encoded = encode(value, encoding);
      if (encoded !== row[column]) next[column] = encoded;
    }
    if (Object.keys(next).length === 0) return this.fromRow(row);
    if ('updated_at' in row && !('updatedAt' in patch)) next.updated_at = store.entry.at;
    const old = Object.fromEntries(Object.keys(next).map((column) => [column, row[column] ?? null]));
    store.updateRow(this.name, key, old, next);
    return this.fromRow({ ...row, ...next });
  }

  put(store: Store, record: T): T {
    return this.get(store, record.id) ? this.update(store, record.id, record) : this.insert(store, record);
  }

  delete(store: Store, id: string): void {
    const key = this.keyOf(id);
    if (key !== null) store.deleteRows(this.name, [key]);
  }
}
