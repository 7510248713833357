// How a record's values are laid out in its document. A register is the unit of merging: changes to different
// registers both hold, and of two changes to the same one, one wins. The names here are part of the files' format.
import { isSame, type Values } from './shared-rows';

/** Fields that make sense only together share one register. */
const GROUPS: Record<string, string[]> = {
  id: ['id', 'formerId'],
  ownPriority: ['ownPriority', 'priorityByHand'],
  due: ['due', 'dueThrough', 'repeat', 'occurrence'],
  done: ['done', 'dismissed', 'completedAt', 'closedAt'],
  wait: ['wait', 'waitState'],
  snoozedUntil: ['snoozedUntil', 'snoozedUntilActivity'],
  trashedAt: ['trashedAt', 'cleanedUp'],
};

/** These merge as text. */
export const TEXT_FIELDS = ['notes', 'workPlan', 'aboutYou'];

/** These merge member by member. Each has the property that names a member, or null if the members are texts. */
const SETS: Record<string, string | null> = {
  labels: null,
  links: null,
  triggers: null,
  seenMoves: null,
  githubOwners: null,
  checklist: 'id',
  headings: 'id',
  savedFilters: 'name',
};

/**
 * The register that says whether the record is there. Every edit by a person sets it to `KEPT` again, and so
 * meets a removal that was made at the same time.
 */
export const PRESENCE = 'trashedAt';
export const KEPT = 'kept';
export const GONE = 'gone';

/** The start of the key of a register that only says that the record once had the id in the rest of that key. */
export const EARLIER_ID = 'earlierId ';

/** Null stands for a default, and for a member that has been taken out of its set. */
export type Registers = Map<string, unknown>;

const GROUP_OF = new Map(
  Object.entries(GROUPS).flatMap(([name, fields]) => fields.map((each) => [each, name])),
);

export const registerOf = (field: string): string => GROUP_OF.get(field) ?? field;

/** A member has a register for each property, and one that lists them while it is in the set. The set's own holds the order. */
export const memberKey = (field: string, name: string, property = '') => `${field}.${property}:${name}`;

export function readKey(key: string): { field: string; property?: string; member?: string } {
  const [, field = key, property, member] = /^(\w+)\.(\w*):(.*)$/s.exec(key) ?? [];
  return { field, property, member };
}

export const isSet = (field: string): boolean => Object.hasOwn(SETS, field);

/** The fields whose values a register holds, or has a part of. */
export const fieldsOf = (key: string): string[] =>
  (Object.hasOwn(GROUPS, key) && GROUPS[key]) || [readKey(key).field];

/** A register's value as the fields that it stands for. */
export const fieldValues = (key: string, value: unknown): Values =>
  Object.hasOwn(GROUPS, key) ? (typeof value === 'object' ? { ...value } : {}) : { [key]: value };

function addSet(registers: Registers, field: string, members: unknown[]): void {
  const naming = SETS[field];
  const names = members.map((member) => {
    const name = String(naming ? (member as Values)[naming] : member);
    registers.set(memberKey(field, name), naming ? Object.keys(member as Values) : []);
    for (const [property, value] of naming ? Object.entries(member as Values) : [])
      registers.set(memberKey(field, name, property), value);
    return name;
  });
  registers.set(field, names);
}

export function registersOf(values: Values | null): Registers {
  const registers: Registers = new Map();
  if (!values) return registers.set(PRESENCE, GONE);
  for (const [field, value] of Object.entries(values)) {
    const group = GROUP_OF.get(field);
    if (group) registers.set(group, { ...(registers.get(group) as Values), [field]: value });
    else if (isSet(field)) addSet(registers, field, value as unknown[]);
    else if (!TEXT_FIELDS.includes(field)) registers.set(field, value);
  }
  return registers;
}

/** The registers to write so that `old` becomes `next`. */
export function changedRegisters(old: Registers, next: Registers): Registers {
  const changed: Registers = new Map();
  for (const key of new Set([...old.keys(), ...next.keys()])) {
    const { field, property, member } = readKey(key);
    const value = next.get(key) ?? null;
    if (isSame(old.get(key) ?? null, value)) continue;
    if (property && member !== undefined) {
      // A member that is taken out keeps its properties, and one that is edited outlives being taken out elsewhere.
      if (!next.has(memberKey(field, member))) continue;
      changed.set(memberKey(field, member), next.get(memberKey(field, member)));
    }
    changed.set(key, value);
  }
  return changed;
}

/** Members that the order does not name were added at the same time as it was set, and come last. */
function readSet(registers: Registers, field: string): unknown[] {
  const members = new Map<string, Values>();
  for (const [key, properties] of registers) {
    const { field: owner, property, member } = readKey(key);
    if (owner !== field || member === undefined || property || !Array.isArray(properties)) continue;
    const entries = properties.map((name: string) => [name, registers.get(memberKey(field, member, name))]);
    members.set(member, Object.fromEntries(entries) as Values);
  }
  const order = (registers.get(field) ?? []) as string[];
  const names = new Set([...order.filter((name) => members.has(name)), ...[...members.keys()].sort()]);
  return [...names].map((name) => (SETS[field] ? members.get(name) : name));
}

/** The reverse of `registersOf`. Its values have not been checked. */
export function valuesOfRegisters(registers: Registers, texts: Record<string, string>): Values | null {
  if (registers.get(PRESENCE) === GONE) return null;
  const values: Values = { ...texts };
  for (const [key, value] of registers) {
    const { field } = readKey(key);
    if (isSet(field)) values[field] ??= readSet(registers, field);
    else if (value !== null) Object.assign(values, fieldValues(key, value));
  }
  return values;
}
