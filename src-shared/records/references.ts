// Finds the ids of records inside a field or a command's input.

/** The names under which JSON holds ids. `on` is what a wait is for. */
const ID_KEY = /^(?:ids?|list|before|on|\w+Id)$/;

/** Replaces each text that stands where an id may. A text by itself counts as one. */
export function mapIds<T>(value: T, replace: (id: string) => string, key = 'id'): T {
  if (typeof value === 'string') return (ID_KEY.test(key) ? replace(value) : value) as T;
  if (Array.isArray(value)) return value.map((each: unknown) => mapIds(each, replace, key)) as T;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, each]) => [name, mapIds(each, replace, name)]),
  ) as T;
}

export const isRecordId = (text: string): boolean => /^[A-Z]+-\d{1,12}$/.test(text);

/** The ids that a record or a command's input holds, at any depth. */
export function idsIn(value: unknown): string[] {
  const found: string[] = [];
  mapIds(value, (id) => (found.push(id), id));
  return found.filter(isRecordId);
}

/** Orders ids of one prefix by their numbers. */
export const compareIds = (a: string, b: string): number =>
  a.length - b.length || (a < b ? -1 : Number(a > b));
