import type Database from 'better-sqlite3';
import { linksToWork } from '../../../src-shared/rules/area';
import type { Actor } from '../../../src-shared/records';
import type { Instant } from '../../../src-shared/time/day';
import { addSearchFunctions, FOLD_QUEUED_ROWS } from './search-index';

export type Value = string | number | null;
export type Row = Record<string, Value>;
export type Params = Record<string, Value | Uint8Array | undefined>;
export type Key = string | number;

export interface EntryHeader {
  at: Instant;
  actor: Actor;
  command: string;
  action: string;
  /** Whether plain Undo stops at this entry. */
  stacked: boolean;
  /** The ids that the command was given. */
  asked?: string[];
  /** The name of the computer from which its changes have arrived. */
  computer?: string;
}

/** The journal entry that the running write is building. Its row is made at the first change. */
export interface OpenEntry extends EntryHeader {
  id: number | null;
  /** The reason recorded with the changes made from now on. */
  why: string | null;
  /** Names the message or suggestion that the items added from now on are made from. */
  source?: string;
  touched: Map<string, Set<Key>>;
  /** Grows with every change. */
  revision: number;
}

const RECORD = 'INSERT INTO changes (entry, "table", record, old, new, why)';

const quoted = (column: string) => `"${column}"`;

/** The database, with the three row operations through which every journalled change goes. */
export class Store {
  private readonly statements = new Map<string, Database.Statement<[Params]>>();
  private readonly storedColumns = new Map<string, string>();
  private current: OpenEntry | null = null;
  private inTransaction = false;
  private mayChangeRecords = false;

  constructor(readonly db: Database.Database) {
    addSearchFunctions(db);
    db.function('links_to_work', { deterministic: true }, (text) => Number(linksToWork(String(text))));
  }

  /** Has SQLite refuse every change to these tables that does not come through `changingRecords`. */
  guard(tables: readonly { name: string }[]): this {
    this.db.function('check_journalled', (table) => {
      if (!this.mayChangeRecords) throw new Error(`This would change ${String(table)} outside the journal.`);
    });
    for (const { name } of tables) {
      for (const change of ['INSERT', 'UPDATE', 'DELETE']) {
        this.db
          .exec(`CREATE TEMP TRIGGER IF NOT EXISTS guard_${name}_${change} BEFORE ${change} ON main.${name}
          BEGIN SELECT check_journalled('${name}'); END`);
      }
    }
    return this;
  }

  private changingRecords<T>(work: () => T): T {
    this.mayChangeRecords = true;
    try {
      return work();
    } finally {
      this.mayChangeRecords = false;
    }
  }

  private prepare(sql: string): Database.Statement<[Params]> {
    let statement = this.statements.get(sql);
    if (!statement) this.statements.set(sql, (statement = this.db.prepare(sql)));
    return statement;
  }

  all<T = Row>(sql: string, params: Params = {}): T[] {
    return this.prepare(sql).all(params) as T[];
  }

  get<T = Row>(sql: string, params: Params = {}): T | undefined {
    return this.prepare(sql).get(params) as T | undefined;
  }

  /** `rows` is the SQL after FROM. */
  count(rows: string, params: Params = {}): number {
    return this.get<{ n: number }>(`SELECT count(*) AS n FROM ${rows}`, params)?.n ?? 0;
  }

  /** For caches and bookkeeping. A record is changed through its `Table`, which journals the change. */
  run(sql: string, params: Params = {}): Database.RunResult {
    if (!this.inTransaction)
      throw new Error('The store can only be changed inside core.write or core.bookkeep.');
    return this.prepare(sql).run(params);
  }

  /** For the few changes to a record's row that must leave no trace, such as deleting it for good. */
  runUnjournalled(sql: string, params: Params = {}): Database.RunResult {
    return this.changingRecords(() => this.run(sql, params));
  }

  recall<T>(key: string): T | undefined {
    const row = this.get<{ value: string }>('SELECT value FROM state WHERE id = :key', { key });
    return row && (JSON.parse(row.value) as T);
  }

  remember(key: string, value: unknown): void {
    if (value === undefined) this.run('DELETE FROM state WHERE id = :key', { key });
    else this.run('REPLACE INTO state VALUES (:key, :value)', { key, value: JSON.stringify(value) });
  }

  get isWriting(): boolean {
    return this.inTransaction;
  }

  get entry(): OpenEntry {
    if (!this.current) throw new Error('Records can only be changed inside a write command.');
    return this.current;
  }

  /** Takes SQLite's write lock for the length of `work`. Only code that holds the write gate calls this. */
  transaction<T>(work: () => T): T {
    this.inTransaction = true;
    try {
      return this.db
        .transaction(() => {
          const result = work();
          if (this.get('SELECT 1 FROM search_unfolded')) for (const sql of FOLD_QUEUED_ROWS) this.run(sql);
          return result;
        })
        .immediate();
    } finally {
      this.inTransaction = false;
    }
  }

  /** One transaction and one journal entry. */
  write<T>(header: EntryHeader, work: () => T): { result: T; entry: OpenEntry } {
    const entry: OpenEntry = { ...header, id: null, why: null, touched: new Map(), revision: 0 };
    this.current = entry;
    try {
      return { result: this.transaction(work), entry };
    } finally {
      this.current = null;
    }
  }

  /** Records a reason with every change that `work` makes. */
  because<T>(why: string | null, work: () => T): T {
    const { entry } = this;
    const outer = entry.why;
    entry.why = why ?? outer;
    try {
      return work();
    } finally {
      entry.why = outer;
    }
  }

  /** Says what the items that `work` adds are made from, so that every computer gives them the same uids. */
  madeFrom<T>(source: string, work: () => T): T {
    const { entry } = this;
    const outer = entry.source;
    entry.source = source;
    try {
      return work();
    } finally {
      entry.source = outer;
    }
  }

  insertRow(table: string, row: Row): Key {
    const columns = Object.keys(row);
    const { lastInsertRowid } = this.runUnjournalled(
      `INSERT INTO ${table} (${columns.map(quoted).join()}) VALUES (${columns.map((name) => `:${name}`).join()})`,
      row,
    );
    const key = row.id ?? Number(lastInsertRowid);
    this.inserted(table, [key]);
    return key;
  }

  /** Inserts rows that bring their own ids. */
  insertRows(table: string, columns: string[], rows: [id: Key, ...Value[]][]): void {
    if (rows.length === 0) return;
    const insert = this.db.prepare(
      `INSERT INTO ${table} (${columns.map(quoted).join()}) VALUES (${columns.map(() => '?').join()})`,
    );
    this.changingRecords(() => rows.forEach((row) => insert.run(row)));
    this.inserted(
      table,
      rows.map(([key]) => key),
    );
  }

  private inserted(table: string, added: Key[]): void {
    const keys = JSON.stringify(added);
    // The journal does not copy an inserted row. Undoing the insert deletes the row, and a delete does copy it.
    this.run(`${RECORD} SELECT :entry, :table, value, NULL, :next, :why FROM json_each(:keys)`, {
      ...this.noteChange(table, added, {}),
      keys,
    });
  }

  updateRow(table: string, key: Key, old: Row, next: Row): void {
    const assignments = Object.keys(next).map((column) => `${quoted(column)} = :${column}`);
    this.runUnjournalled(`UPDATE ${table} SET ${assignments.join()} WHERE id = :id`, { ...next, id: key });
    this.run(`${RECORD} VALUES (:entry, :table, :key, :old, :next, :why)`, {
      ...this.noteChange(table, [key], next),
      key,
      old: JSON.stringify(old),
    });
  }

  deleteRows(table: string, keys: Key[]): void {
    let returning = this.storedColumns.get(table);
    if (!returning) {
      // table_info leaves out generated columns, which could not be inserted again.
      const columns = this.all<{ name: string }>('SELECT name FROM pragma_table_info(:table)', { table });
      this.storedColumns.set(table, (returning = columns.map(({ name }) => quoted(name)).join()));
    }
    const sql = `DELETE FROM ${table} WHERE id IN (SELECT value FROM json_each(:keys)) RETURNING ${returning}`;
    const rows = this.changingRecords(() => this.all(sql, { keys: JSON.stringify(keys) }));
    if (rows.length === 0) return;
    this.run(`${RECORD} SELECT :entry, :table, value ->> 'id', value, NULL, :why FROM json_each(:rows)`, {
      ...this.noteChange(
        table,
        rows.map(({ id }) => id as Key),
        null,
      ),
      rows: JSON.stringify(rows),
    });
  }

  /** Adds rows to the running entry, and gives what their lines in `changes` have in common. */
  private noteChange(table: string, keys: Key[], next: Row | null): Params {
    const { entry } = this;
    const { at, actor, command, action, stacked, why } = entry;
    entry.id ??= Number(
      this.run(
        'INSERT INTO journal (at, actor, command, action, stacked, asked, computer) VALUES (:at, :actor, :command, :action, :stacked, :asked, :computer)',
        {
          at,
          actor,
          command,
          action,
          stacked: +stacked,
          asked: entry.asked?.length ? JSON.stringify(entry.asked) : null,
          computer: entry.computer ?? null,
        },
      ).lastInsertRowid,
    );
    const touched = entry.touched.get(table) ?? new Set<Key>();
    for (const key of keys) touched.add(key);
    entry.touched.set(table, touched);
    entry.revision++;
    return { entry: entry.id, table, next: next && JSON.stringify(next), why };
  }
}
