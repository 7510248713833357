// The fields that the Obsidian Tasks plugin writes on a checklist line, as emoji or in Dataview's form.
import { oneLine } from '../../../src-shared/text';
import { originMaker } from '../common/bundle';

const DATE_SIGNS = {
  due: '📅📆🗓',
  scheduled: '⏳⌛',
  start: '🛫',
  created: '➕',
  completion: '✅',
  cancelled: '❌',
};
const PRIORITY_SIGNS = { '🔺': 'highest', '⏫': 'high', '🔼': 'medium', '🔽': 'low', '⏬': 'lowest' };

export type DateField = keyof typeof DATE_SIGNS;

/** An emoji may be followed by the invisible mark that asks for its coloured form. */
const signed = (signs: string, value: string) => new RegExp(`[${signs}]\\uFE0F? ?(${value})`, 'iu');

const EMOJI_FIELDS: [name: string, pattern: RegExp][] = [
  // A repeat's words run up to the next sign, so they are read while the other signs are still there.
  ['repeat', signed('🔁', 'every [a-z\\d, !:]*(?!\\p{L})')],
  ...Object.entries(DATE_SIGNS).map(([name, signs]): [string, RegExp] => [
    name,
    signed(signs, '\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4}(?:[ T]\\d\\d:\\d\\d)?'),
  ]),
  ['id', signed('🆔', '[\\w-]+')],
  ['dependsOn', signed('⛔', '[\\w-]+(?:, ?[\\w-]+)*(?= ?$| [^\\w])')],
  ['onCompletion', signed('🏁', '(?:keep|delete)\\b')],
];
const NAMES = [...EMOJI_FIELDS.map(([name]) => name), 'priority'];
const DATAVIEW_FIELD = new RegExp(
  `[[(] ?(${NAMES.join('|')}):: ?([^[\\]()]{1,200})[\\])](?: ?,(?= ?[[(]))?`,
  'gi',
);

/** A priority sign counts only among the fields, where it cannot be a part of the sentence. */
const PRIORITY = new RegExp(
  `([${Object.keys(PRIORITY_SIGNS).join('')}])\\uFE0F?(?=(?: ?[#^]\\S+){0,20} ?$)`,
  'u',
);

export interface ObsidianLine {
  /** The line without its fields. */
  title: string;
  /** The values as written, by their Dataview names. */
  fields: Map<string, string>;
}

export function readObsidianLine(text: string): ObsidianLine {
  const fields = new Map<string, string>();
  /** A field that is given twice stays in the title the second time. */
  function take(whole: string, name: string, value: string): string {
    if (fields.has(name)) return whole;
    fields.set(name, value.trim());
    return ' ';
  }
  let title = oneLine(text).replace(DATAVIEW_FIELD, (whole, name: string, value: string) =>
    take(whole, NAMES.find((each) => each.toLowerCase() === name.toLowerCase()) ?? name, value),
  );
  for (const [name, pattern] of EMOJI_FIELDS)
    title = oneLine(title.replace(pattern, (whole, value: string) => take(whole, name, value)));
  title = title.replace(PRIORITY, (whole, sign: keyof typeof PRIORITY_SIGNS) =>
    take(whole, 'priority', PRIORITY_SIGNS[sign]),
  );
  // Obsidian ends a line with "^id" when another note links to it.
  if (fields.size > 0)
    title = title.replace(/ (\^[a-z\d-]+)$/i, (whole, id: string) => take(whole, 'block', id));
  return { title: fields.size > 0 ? oneLine(title) : text, fields };
}

/** A date or repeat sign that is left in a title was followed by something that could not be read. */
export const UNREAD_SIGN = /[📅⏳🛫🔁]\uFE0F? ?\S/u;

/** Obsidian leaves a ticked copy of a repeating line each time, and its day tells the copies apart. */
export function lineOriginMaker(): (line: ObsidianLine, isCopy: boolean) => string {
  const originOf = originMaker('checklist');
  return ({ title, fields }, isCopy) =>
    originOf(oneLine(title).toLowerCase(), ...(isCopy ? [fields.get('completion') ?? 'closed'] : []));
}
