// The note in the two markups that people paste it into. In both, a title must stay plain text.
import { isWebUrl, splitAtAddresses } from '../../../src-shared/text/links';
import type { NoteLine, NoteSection } from '../../../src-shared/rules/views/logbook';

const ZERO_WIDTH_SPACE = '\u200B';

/** Encodes what could end an address early, such as a space or an angle bracket. */
const encoded = (address: string) => new URL(address).href;

/** A line's link, unless its text spells that out already. */
const extraLink = ({ text, link }: NoteLine) =>
  link && isWebUrl(link) && !text.includes(link) ? encoded(link) : null;

const markdownText = (text: string) =>
  splitAtAddresses(text)
    .map((part) =>
      part.isAddress ? `<${encoded(part.text)}>` : part.text.replace(/[\\`*_[\]<>~|&#$]/g, '\\$&'),
    )
    .join('')
    // At the start of a bullet, these would begin a list of their own.
    .replace(/^(\d*)([-+.)])(?=[\s-]|$)/, '$1\\$2');

function markdownLine(line: NoteLine): string {
  const link = extraLink(line);
  const name = markdownText(line.ref ?? 'link');
  return `- ${markdownText(line.text)}${link ? ` ([${name}](<${link}>))` : ''}`;
}

export const asMarkdown = (sections: NoteSection[]): string =>
  sections
    .map(({ title, lines }) => [`### ${markdownText(title)}`, '', ...lines.map(markdownLine)].join('\n'))
    .join('\n\n');

/** Slack has no escape character, so its marks, mentions and emoji codes are broken up with invisible spaces. */
const slackText = (text: string) =>
  splitAtAddresses(text)
    .map((part) =>
      part.isAddress
        ? part.text
        : part.text.replace(/[*_~`@<[\]]|:(?=\S)|#(?=\p{L})/gu, `${ZERO_WIDTH_SPACE}$&${ZERO_WIDTH_SPACE}`),
    )
    .join('');

/** The link is bare, because the message box does not read the `<address|label>` of Slack's API. */
const slackLine = (line: NoteLine) => ['•', slackText(line.text), extraLink(line)].filter(Boolean).join(' ');

export const forSlack = (sections: NoteSection[]): string =>
  sections
    .map(({ title, lines }) => [`*${slackText(title)}*`, ...lines.map(slackLine)].join('\n'))
    .join('\n\n');
