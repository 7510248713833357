// Separates what a message says from the earlier text that it quotes or forwards. Mail programs word the line
// between the two in every language, so it is found by its shape: a block of headers, or a date and a sender.

const QUOTED = /^\s*>/;
const RULE = /^\s*[_-]{20,}\s*$/;
/** Such as “----- Original Message -----”. */
const DIVIDER = /^\s*-{2,} ?\p{L}.{3,150}?-{2,}/u;
const NAMED_DIVIDER = /^\s*(?:-{2,} ?(?:original|forwarded) message|begin forwarded message)/i;
const HEADER = /^\s*\*?\p{L}[\p{L} ()-]{0,18}[:：](?!\/\/)/u;
/** Outlook gives a colleague's name without an address, so then only this label shows a header. */
const SENDER_HEADER = /^\s*\*?(?:from|von|de|van|da|fra|från|od|от|发件人|寄件者|差出人|보낸 사람) ?[:：]/i;
const ADDRESS = /[\w.]@[\w-]+\.\w/;
const YEAR = /(?<!\d)(?:19|20)\d\d(?!\d)|\b\d\d?[./]\d\d?[./]\d\d\b/;
const CLOCK = /\d[:h]\d\d|\s\d\d?\.\d\d(?:\.\d\d)?(?![.\d])/;
const WROTE =
  /wrote|writes|schrieb|a écrit|escribió|schreef|ha scritto|escreveu|skrev|kirjoitti|írta|napisał|napsal|написал|写道/i;
const LONGEST_INTRODUCTION = 300;

const isBlank = (line: string): boolean => line.trim() === '';

/** How many lines at this place are a copy of an earlier message's headers, with any divider above them. */
function headersLength(lines: string[], at: number): number {
  const first = lines[at] ?? '';
  const isDivided = DIVIDER.test(first) || RULE.test(first) || NAMED_DIVIDER.test(first);
  const start = isDivided ? at + (isBlank(lines[at + 1] ?? '') ? 2 : 1) : at;
  let end = start;
  // A long list of recipients goes on in the next line.
  while (
    end < start + 20 &&
    (HEADER.test(lines[end] ?? '') || (end > start && /@.*>/.test(lines[end]?.slice(0, 200) ?? '')))
  )
    end++;
  const [top = '', ...others] = lines.slice(start, end);
  const isStamped = others.some((line) => YEAR.test(line) && CLOCK.test(line));
  const hasAddress = [top, ...others].some((line) => ADDRESS.test(line));
  // Yahoo and Zoho run the divider and the headers together in one line.
  if (NAMED_DIVIDER.test(first) || [DIVIDER, ADDRESS, YEAR].every((sign) => sign.test(first)))
    return Math.max(end, at + 1) - at;
  const isHeaders =
    (SENDER_HEADER.test(top) &&
      others.length >= 2 &&
      (isDivided || hasAddress || (isStamped && others.length > 2))) ||
    (isStamped && (/<[^<>]{3,80}>|\[mailto:/.test(top) || (isDivided && hasAddress)));
  return isHeaders ? end - at : 0;
}

/** How many lines at this place say “On 3 March, Ana wrote:”. Mail programs may wrap that over two. */
function introductionLength(lines: string[], at: number): number {
  const [first = '', second = ''] = lines.slice(at, at + 2);
  const mayBeWrapped =
    YEAR.test(first) && !YEAR.test(second) && !QUOTED.test(second) && !/[.!?]$/.test(first);
  for (const length of mayBeWrapped ? [1, 2] : [1]) {
    const text = lines.slice(at, at + length).join(' ');
    if (text.length > LONGEST_INTRODUCTION || !/[:：]\s*$/.test(text)) continue;
    const next = lines.slice(at + length, at + length + 3).find((line) => !isBlank(line)) ?? '';
    const isMarked = QUOTED.test(next);
    const isStamped = YEAR.test(text) && (CLOCK.test(text) || (WROTE.test(text) && /\b\d\d?\b/.test(text)));
    const namesWriter = WROTE.test(text) || /@[^\s<>]{3,80}>/.test(text);
    if ([isMarked, isStamped, namesWriter].filter(Boolean).length >= 2) return length;
  }
  return 0;
}

export interface Forward {
  /** What the sender wrote above it. */
  note: string;
  /** The lines that say who wrote the earlier message, and when. */
  heading: string;
  text: string;
}

/** Null when the text holds no earlier message. */
export function splitForward(text: string): Forward | null {
  const marked = text.split('\n');
  const lines = marked.map((line) => line.replace(/^\s*> ?/, ''));
  for (const [at, line] of marked.entries()) {
    const length = headersLength(lines, at) || introductionLength(marked, at);
    if (length === 0) continue;
    const isMarked = QUOTED.test(marked.slice(at + length).find((each) => !isBlank(each)) ?? line);
    return {
      note: marked.slice(0, at).join('\n'),
      heading: lines.slice(at, at + length).join('\n'),
      text: (isMarked ? lines : marked).slice(at + length).join('\n'),
    };
  }
  return null;
}

/**
 * Whether a message may be a forward although its subject has no known mark of one. Either the line above the
 * earlier message says so, or the subject is that message's own behind a prefix in a language that Tend lacks.
 */
export function mayBeForward(subject: string, text: string): boolean {
  const heading = splitForward(text)?.heading ?? '';
  const [, earlier] = /^[\p{L}\p{M} ]{1,20}[:：] *(.+)/u.exec(subject) ?? [];
  const gainedPrefix = earlier !== undefined && heading.includes(earlier) && !heading.includes(subject);
  return gainedPrefix || /^.*forwarded message/i.test(heading);
}

/** Answers that are written between or under the quoted lines are kept. */
export function withoutQuotes(text: string): string {
  const all = text.split('\n');
  const end = all.findIndex((_line, at) => headersLength(all, at) > 0);
  const lines = end < 0 ? all : all.slice(0, end);
  const lastQuoted = lines.findLastIndex((line) => QUOTED.test(line));
  const kept: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (QUOTED.test(line) || RULE.test(line)) continue;
    const length = introductionLength(lines, at);
    // With no marked line after the introduction, all the rest is the quotation.
    if (length > 0 && at > lastQuoted) break;
    if (length > 0) at += length - 1;
    else kept.push(line);
  }
  return kept.join('\n');
}
