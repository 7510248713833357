interface Attachment {
  pretext?: string;
  title?: string;
  title_link?: string;
  text?: string;
  fallback?: string;
}

interface Block {
  type?: string;
  text?: { text?: string } | string;
  fields?: readonly { text?: string }[];
}

const lines = (parts: (string | undefined)[]): string => parts.filter((part) => part?.trim()).join('\n');

function attachmentText({ pretext, title, title_link: link, text, fallback }: Attachment): string {
  const heading = link ? `<${link}|${title?.replaceAll('<', '&lt;').replaceAll('>', '&gt;') ?? ''}>` : title;
  return lines([pretext, heading, text]) || (fallback ?? '');
}

const sectionText = ({ text, fields = [] }: Block): string =>
  lines([typeof text === 'string' ? text : text?.text, ...fields.map((field) => field.text)]);

/** A message's raw mrkdwn. Bots often leave `text` empty. */
export function textOf(message: {
  text?: string;
  attachments?: readonly Attachment[];
  blocks?: readonly Block[];
}): string {
  if (message.text?.trim()) return message.text;
  const sections = message.blocks?.filter(({ type }) => type === 'section') ?? [];
  return lines([...sections.map(sectionText), ...(message.attachments ?? []).map(attachmentText)]);
}

export const mentionedUsers = (raw: string): string[] => [
  ...new Set(raw.match(/(?<=<@)[UW][A-Z\d]+(?=[|>])/g)),
];

const TAG = /<([^<>\n]+)>/g;
/** Code, tags, addresses and emoji codes: a marker inside one is not formatting. */
const LITERAL = /```[^]*?```|`[^`\n]+`|<[^<>\n]+>|https?:\/\/[^\s<>]+|:[\w+-]{1,60}:/g;
const WORD = /[\p{L}\p{N}]/u;

function withoutEmphasis(raw: string): string {
  const masked = raw.replace(LITERAL, (literal) => '\0'.repeat(literal.length));
  const open = new Map<string, number>();
  const dropped = new Set<number>();
  for (const { 0: mark, index } of masked.matchAll(/[*_~\n]/g)) {
    const [before, after] = [masked[index - 1] ?? ' ', masked[index + 1] ?? ' '];
    const start = open.get(mark);
    if (mark === '\n') open.clear();
    else if (before === mark || after === mark) continue;
    else if (start !== undefined && before.trim() && !WORD.test(after)) {
      dropped.add(start).add(index);
      open.delete(mark);
    } else if (after.trim() && !WORD.test(before) && before !== '/' && !'/.'.includes(after))
      open.set(mark, index);
  }
  return raw.replace(/[*_~]/g, (mark, index: number) =>
    dropped.has(index) ? (mark === '~' ? '~~' : '') : mark,
  );
}

/** Readable text without the words that its author struck out. */
export const withoutStruck = (text: string): string =>
  text.replace(/(```[^]*?```|`[^`\n]+`)|~~[^\s~][^\n]{0,2000}?~~/g, '$1');

function link(url: string, label: string): string {
  if (!label || label === url) return url;
  // A bracket in either part would end the Markdown link early.
  const safeLabel = label.replaceAll('[', '(').replaceAll(']', ')');
  return `[${safeLabel}](${url.replaceAll('(', '%28').replaceAll(')', '%29')})`;
}

function special(target: string, label: string): string {
  const [kind = '', value, , url] = target.split('^');
  if (kind === 'subteam') return `@${label.replace(/^@/, '') || 'group'}`;
  if (kind !== 'date') return `@${kind}`;
  const date = label || (new Date(Number(value) * 1000).toJSON() as string | null)?.slice(0, 10) || 'a date';
  return url ? link(url, date) : date;
}

function tagText(body: string, names: ReadonlyMap<string, string>): string {
  const [target = '', ...rest] = body.split('|');
  const label = rest.join('|');
  const id = target.slice(1);
  // A name does not come escaped, so it has to survive the decoding.
  if (target.startsWith('@')) return `@${names.get(id)?.replaceAll('&', '&amp;') || label || id}`;
  if (target.startsWith('#')) return `#${label || id}`;
  if (target.startsWith('!')) return special(id, label);
  if (/^(?:mailto|tel):/.test(target)) {
    const address = target.slice(target.indexOf(':') + 1);
    return label && label !== address ? `${label} (${address})` : address;
  }
  return /^[a-z][a-z\d+.-]*:/i.test(target) ? link(target, label) : `<${body}>`;
}

/** Slack's mrkdwn as plain text, with labelled links and struck-out words in Markdown. */
export function readable(raw: string, names: ReadonlyMap<string, string>): string {
  return withoutEmphasis(raw)
    .replace(TAG, (_whole, body: string) => tagText(body, names))
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&');
}
