// How a record is declared. Its type, columns, defaults, command input, export, history wording and
// a proposal's basis all follow from that one declaration.
//
// The renderer imports only types from the `*-schema.ts` files, which keeps zod out of its bundle.
import * as z from 'zod';
import { recordId } from './values';

/** `plain` is text or a number, `flag` is a boolean kept as 0 or 1, and `json` is a list or an object. */
export type Storage = 'plain' | 'flag' | 'json';

/** How the history words a change to a field. */
export type HistoryWording =
  /** "Due: none → 12 Mar 2027", for a value that fits in a line. */
  | { values: string }
  /** "Notes changed", for a value that does not. */
  | { changed: string }
  /** "Starred" or "Star removed", for a flag. */
  | { on: string; off: string }
  /** Nothing, because the entry's action, such as "Removed", already says it. */
  | 'said-by-action'
  | 'hidden';

/** A zod type is built on first use, so that a short command-line run does not pay for all of them. */
type LazyType<Type = z.ZodType> = () => Type;

export interface Field {
  /** Every value that the field may hold. An import is checked against this. */
  type: LazyType;
  /** Whether this is the user's own data or Tend's bookkeeping. Only the former is in a proposal's basis. */
  owner: 'user' | 'tend';
  /** Whether all of the user's computers hold the same value, each holds its own, or each works it out from the rest. */
  scope: 'shared' | 'local' | 'derived';
  /**
   * The value is the id of another record, or JSON with such ids in it. The store holds their uids, and
   * gives back whatever ids those records have now.
   */
  refers?: true;
  /**
   * The value in a new record, and in an export that lacks the field. Without one, the field is required.
   * Once released it must not change, because a proposal's basis leaves out fields that hold their default.
   */
  default?: unknown;
  /** It is `plain` unless stated. The column has the field's name in snake case. */
  stored?: Storage;
  history: HistoryWording;
  /** What the record's add and edit commands accept, if that is not `type`. False keeps the field out of them. */
  input?: LazyType | false;
}

export interface RecordSchema {
  table: string;
  /** With a prefix, ids are numbered (`LIST-7`) and only count up. Items have a prefix for each kind. */
  prefix?: string;
  /** Each computer numbers these records for itself, so their ids say nothing on another. */
  hasLocalIds?: boolean;
  /** The field that names a record to the user. */
  title?: string;
  fields: Record<string, Field>;
}

/** A default and a storage that do not suit the field's type fail to compile. */
type ValueOptions<Value> = { default?: Readonly<Value>; refers?: true } & ([NonNullable<Value>] extends [
  boolean,
]
  ? { stored: 'flag' }
  : [NonNullable<Value>] extends [object]
    ? { stored: 'json' }
    : { stored?: 'plain' });

/** A field that holds what the user wrote or chose. */
export const userField = <
  Type extends z.ZodType,
  const Options extends ValueOptions<z.output<Type>> & {
    history: Exclude<HistoryWording, 'hidden'>;
    input?: LazyType | false;
  },
>(
  type: LazyType<Type>,
  options: Options,
) => ({ type, owner: 'user' as const, scope: 'shared' as const, ...options });

const setByTend =
  (scope: Field['scope']) =>
  <Type extends z.ZodType, const Options extends ValueOptions<z.output<Type>>>(
    type: LazyType<Type>,
    options: Options,
  ) => ({
    type,
    owner: 'tend' as const,
    scope,
    history: 'hidden' as const,
    input: false as const,
    ...options,
  });

/** A field that Tend keeps for itself. No command takes it, and the history does not show it. */
export const tendField = setByTend('shared');

/** Like `tendField`, for what holds only on this computer. */
export const localField = setByTend('local');

/** Like `tendField`, for what each computer works out from other fields and from its own sources. */
export const derivedField = setByTend('derived');

type ValuesOf<Fields extends RecordSchema['fields']> = {
  [Name in keyof Fields]: z.output<ReturnType<Fields[Name]['type']>>;
};

/** The TypeScript type of a schema's records. */
export type RecordOf<Schema extends RecordSchema> = { id: string } & ValuesOf<Schema['fields']>;

/** A record that is about to be stored. Unless it brings a uid, it is given one. */
export type Unsaved<T> = Omit<T, 'uid'> & { uid?: string };

type NamesWith<Fields, Trait> = {
  [Name in keyof Fields]: Fields[Name] extends Trait ? Name : never;
}[keyof Fields];

type DefaultsOf<Fields extends RecordSchema['fields']> = Pick<
  ValuesOf<Fields>,
  NamesWith<Fields, { default: unknown }>
>;

type InputShapeOf<Fields extends RecordSchema['fields']> = {
  [Name in Exclude<keyof Fields, NamesWith<Fields, { input: false }>>]: Fields[Name] extends {
    input: LazyType<infer Input extends z.ZodType>;
  }
    ? Input
    : ReturnType<Fields[Name]['type']>;
};

/** Makes an object with one value for each field, leaving out those for which `valueOf` gives undefined. */
function mapFields<Value>({ fields }: RecordSchema, valueOf: (field: Field) => Value | undefined) {
  const values: Record<string, Value> = {};
  for (const [name, field] of Object.entries(fields)) {
    const value = valueOf(field);
    if (value !== undefined) values[name] = value;
  }
  return values;
}

/** A fresh copy of every default. */
export const defaultsOf = <Schema extends RecordSchema>(schema: Schema) =>
  mapFields(schema, (field) => structuredClone(field.default)) as DefaultsOf<Schema['fields']>;

/** The defaults of a record that is made at this instant. */
export const blankOf = <Schema extends RecordSchema>(schema: Schema, at: string) => ({
  ...defaultsOf(schema),
  createdAt: at,
  updatedAt: at,
});

/** A blank record with the given fields filled in. One that is given as undefined keeps its default. */
export const withGiven = <Blank extends object>(blank: Blank, given: Partial<NoInfer<Blank>>): Blank => ({
  ...blank,
  ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
});

/** The fields that the record's add and edit commands accept. */
export const inputOf = <Schema extends RecordSchema>(schema: Schema) =>
  z.strictObject(
    mapFields(schema, ({ type, input = type }) => (input ? input() : undefined)) as InputShapeOf<
      Schema['fields']
    >,
  );

/** Reads a record from an export. A field that an older Tend did not write gets its default, and the uid may be missing. */
export function exportReaderOf<Schema extends RecordSchema>(schema: Schema, prefix = schema.prefix ?? '') {
  const fields = mapFields(schema, (field) =>
    field.default === undefined ? field.type() : field.type().default(() => structuredClone(field.default)),
  );
  const reader = z.object({ id: recordId(prefix), ...fields, uid: fields.uid?.optional() });
  return reader as unknown as z.ZodType<Unsaved<RecordOf<Schema>>>;
}
