const LONGEST = 60;
const RESERVED = /^(?:index|con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** Whether `<name>.md` is a plain file inside the lists folder on every system. */
export const isListName = (name: string): boolean =>
  name.length <= LONGEST &&
  /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .-]*$/u.test(name) &&
  !/[ .]$|\.\./.test(name) &&
  !RESERVED.test(name);

/** Makes a valid list name from any title. */
export function listNameFor(title: string): string {
  const words =
    title
      .normalize()
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  const name =
    words
      .join('-')
      .slice(0, LONGEST - 5)
      .replace(/[-\uD800-\uDBFF]$/, '') || 'list';
  return isListName(name) ? name : `${name}-list`;
}

/** The items in pasted text, one a line, without their bullets. */
export const itemsIn = (text: string): string[] =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.trim().replace(/^(?:[-*+•]|\d{1,3}[.)])(?: +|$)(?:\[ \] )?/, ''))
    .filter(Boolean);
