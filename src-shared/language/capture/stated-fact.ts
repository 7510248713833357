import { findGitHubRefs, refName, refUrl } from '../../text/github-ref';

export type Claim = 'merged' | 'closed' | 'approved' | 'approved by you' | 'reopened' | 'done';

/** How a line names what it speaks of. A `ref` is `owner/repo#12`, `repo#12` or `#12`. */
export type Subject = { id: string } | { ref: string; url?: string } | { words: string };

export interface StatedFact {
  /** The subject as the user wrote it. */
  named: string;
  subject: Subject;
  claim: Claim;
}

const CLAIMS: Record<string, Claim> = {
  merged: 'merged',
  landed: 'merged',
  closed: 'closed',
  approved: 'approved',
  reopened: 'reopened',
  done: 'done',
  finished: 'done',
  completed: 'done',
};
const VERB = `(?<verb>${Object.keys(CLAIMS).join('|')})`;
const JUST = '(?:(?:just|now|already|finally) )?';
const LATELY = '(?: (?:now|just now|already|today|yesterday|this morning))?';

const HAPPENED = new RegExp(
  `^(?<named>.+?) ${JUST}(?:(?:has|is|was|got) )?${JUST}(?:been )?${VERB}${LATELY}$`,
  'i',
);
const DID = new RegExp(`^(?<who>I|we)(?:'ve| have)? ${JUST}${VERB} (?<named>.+?)${LATELY}$`, 'i');
const DESCRIBED =
  /^(?:the|my|our) (?<words>(?:(?!(?:once|when|if|after|until|that) )\S+ ){1,4})(?:pr|pull request|issue)$/i;

function subjectOf(named: string): Subject | null {
  if (/^(?:TODO|REM|CASE)-\d+$/i.test(named)) return { id: named.toUpperCase() };
  const words = DESCRIBED.exec(named)?.groups?.words;
  if (words) return { words: words.trim() };
  const bare = named.replace(/^(?:the |my )?(?:pr|pull request|issue) /i, '');
  const [ref] = findGitHubRefs(bare);
  if (ref && ref.end - ref.start !== bare.length) return null;
  if (ref) return { ref: refName(ref), ...(ref.kind && { url: refUrl(ref) }) };
  if (bare !== named && /^\d+$/.test(bare)) return { ref: `#${bare}` };
  return /^[\w.-]*#\d+$/.test(bare) ? { ref: bare.toLowerCase() } : null;
}

/** Reads a line that only says what has happened to one item, pull request or issue. */
export function readStatedFact(line: string): StatedFact | null {
  const { who = '', named = '', verb = '' } = (DID.exec(line) ?? HAPPENED.exec(line))?.groups ?? {};
  const subject = subjectOf(named);
  const claim = CLAIMS[verb.toLowerCase()];
  if (!subject || !claim) return null;
  return { named, subject, claim: claim === 'approved' && /^i$/i.test(who) ? 'approved by you' : claim };
}
