// Separates what a reply says from the earlier text that it repeats.

const QUOTED = /^\s*>/;
const DIVIDER =
  /^\s*-{2,} ?(?:original message|forwarded message|ursprüngliche nachricht|message d['’]origine|mensaje original)|^begin forwarded message/i;
const FROM_LINE = /^\*?(?:from|von|de|van|da|från|发件人) ?[:：]/i;
const SENT_LINE =
  /^\*?(?:sent|date|gesendet|datum|envoyé|enviado(?: el)?|fecha|verzonden|inviato|skickat|发送时间) ?[:：]/i;
const WROTE =
  /(?:wrote|writes|schrieb|a écrit|escribió|schreef|ha scritto|escreveu|skrev|写道)[^:：]{0,120}[:：]\s*$/i;
const LONGEST_INTRODUCTION = 300;

/** Outlook marks no line as quoted. It starts the earlier message with a copy of its headers. */
const startsEarlierMessage = (line: string, at: number, lines: string[]): boolean =>
  DIVIDER.test(line) ||
  (FROM_LINE.test(line) && lines.slice(at + 1, at + 5).some((next) => SENT_LINE.test(next)));

/** How many lines at this place say “On 3 March, Ana wrote:”. Mail programs may wrap that over two. */
function introductionLength(lines: string[], at: number): number {
  for (const length of [1, 2]) {
    const text = lines.slice(at, at + length).join(' ');
    if (text.length > LONGEST_INTRODUCTION || !WROTE.test(text)) continue;
    const opensWithDate = /^(?:on|am|le|el|op|il|em|den) .*\d/i.test(lines[at] ?? '');
    if (opensWithDate || (length === 1 && /@|\d{4}|\d:\d\d/.test(text))) return length;
  }
  return 0;
}

/** The text above an earlier message that is repeated or forwarded without quotation marks. */
export function aboveEarlierMessage(text: string): string {
  const lines = text.split('\n');
  const end = lines.findIndex(startsEarlierMessage);
  return end < 0 ? text : lines.slice(0, end).join('\n');
}

/** Answers that are written between or under the quoted lines are kept. */
export function withoutQuotes(text: string): string {
  const lines = aboveEarlierMessage(text).split('\n');
  const lastQuoted = lines.findLastIndex((line) => QUOTED.test(line));
  const kept: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (QUOTED.test(line) || /^[_-]{20,}\s*$/.test(line)) continue;
    const length = introductionLength(lines, at);
    // With no marked line after the introduction, all the rest is the quotation.
    if (length > 0 && at > lastQuoted) break;
    if (length > 0) at += length - 1;
    else kept.push(line);
  }
  return kept.join('\n');
}
