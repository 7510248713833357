import { isRule } from '../text/markdown';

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

/** The lines of pasted text, without their bullets and boxes. Rules and empty markers are left out. */
export const stepsIn = (text: string): { title: string; done: boolean }[] =>
  text.split(/[\r\n]+/).flatMap((line) => {
    const [, box = '', title = ''] =
      /^(?:(?:[-*+•]|\d{1,3}[.)])(?:\s+|$))?(?:\[([\sx]?)\](?:\s+|$))?(.*)/is.exec(line.trim()) ?? [];
    return title === '' || isRule(line) || isRule(title) ? [] : { title, done: box.trim() !== '' };
  });

/** The same lines as `lists.add` takes them, where a ticked one starts with “[x]”. */
export const itemsIn = (text: string): string[] =>
  stepsIn(text).map(({ title, done }) => (done ? `[x] ${title}` : title));

/** A list's title where it stands beside Tend's own pages. One that is called Inbox is told apart from the Inbox. */
export const shownListTitle = (title: string): string =>
  /^in-? ?box$/i.test(title) ? `${title} (list)` : title;
