// Phones show neither sub-tasks nor URL reliably, so steps and the link stand as text below the notes.
import { isWebUrl } from '../../../src-shared/text/links';

export interface Step {
  title: string;
  done: boolean;
}

export interface Description {
  notes: string;
  steps: Step[];
  link: string | null;
  /** The task is one turn of a repeat, and its text says so. */
  isTurn?: true;
}

const STEPS = '— Steps —';
const LINK = '— Link: ';
const TURN =
  '— One turn of a repeat. Ticking, moving or deleting it affects this turn. All turns share their notes. —';
const STEP = /^\s*(?:[-*] )?\[([ xX✓]*)\]\s*(\S.*)$/;
/** A line of the notes that looks like one of the marks gets a backslash, as does one that already has some. */
const LIKE_A_MARK = /^(?=\\*— (?:Steps —|Link: |One turn ))/gm;
const ESCAPED_MARK = /^\\(?=\\*— (?:Steps —|Link: |One turn ))/gm;

/** Text as every server can hold it. One control character can make a whole list unreadable. */
export const plainText = (text: string): string =>
  text
    .toWellFormed()
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\ufffe\uffff]/gu, '')
    .trim();

export const plainLine = (text: string): string => plainText(text).replace(/\n+/g, ' ');

export function writeDescription({ notes, steps, link, isTurn }: Description): string {
  const stepLines = steps.map(({ title, done }) => `[${done ? 'x' : ' '}] ${title}`);
  return [
    notes.replace(LIKE_A_MARK, '\\'),
    steps.length > 0 && [STEPS, ...stepLines].join('\n'),
    link && LINK + link,
    isTurn && TURN,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Whatever is neither a step nor the link belongs to the notes, wherever it was typed. */
export function readDescription(text: string): Description {
  const notes: string[] = [];
  const steps: Step[] = [];
  let link: string | null = null;
  let isBelowHeading = false;
  let isAfterMark = false;
  let isTurn = false;
  for (const written of plainText(text).split('\n')) {
    const saysTurn = written.startsWith(TURN);
    if (saysTurn) isTurn = isAfterMark = true;
    const line = saysTurn ? written.slice(TURN.length).trim() : written;
    const step = isBelowHeading ? STEP.exec(line) : null;
    const address = line.startsWith(LINK) ? line.slice(LINK.length).trim() : '';
    if (line.trimEnd() === STEPS) isBelowHeading = isAfterMark = true;
    else if (step) steps.push({ title: (step[2] ?? '').trim(), done: Boolean(step[1]?.trim()) });
    else if (link === null && isWebUrl(address)) [link, isAfterMark] = [address, true];
    else if (line.trim() || !isAfterMark) {
      notes.push(line);
      isAfterMark = false;
    }
  }
  return { notes: notes.join('\n').replace(ESCAPED_MARK, '').trim(), steps, link, ...(isTurn && { isTurn }) };
}
