import { DEFAULT_PRIORITY, type Priority, type Item, type TodoType } from '../records';

/** The kinds of item that a guideline can name, and the words by which it names them. */
export const GUIDELINE_KINDS = {
  Review: {
    words: 'review requests',
    pattern: /\breview requests?\b|\b(?:code|PR) reviews\b/i,
    otherwise: 'P1',
  },
  Issue: { words: 'assigned issues', pattern: /\bassigned issues?\b/i, otherwise: 'P2' },
  PR: { words: 'active PRs', pattern: /\b(?:active|open|my) (?:PRs?|pull requests?)\b/i, otherwise: 'P2' },
  Draft: { words: 'draft PRs', pattern: /\bdraft (?:PRs?|pull requests?)\b/i, otherwise: 'P3' },
  Workstream: { words: 'workstreams', pattern: /\bworkstreams?\b/i, otherwise: 'P2' },
  Process: { words: 'processes', pattern: /\bprocesses\b|\brunbooks?\b/i, otherwise: DEFAULT_PRIORITY },
  General: {
    words: 'follow-ups',
    pattern: /\bfollow-?ups?\b|\bgeneral todos?\b/i,
    otherwise: DEFAULT_PRIORITY,
  },
} satisfies Record<TodoType | 'Draft', { words: string; pattern: RegExp; otherwise: Priority }>;

export type GuidelineKind = keyof typeof GUIDELINE_KINDS;

const levelOfLine = (line: string): Priority | undefined =>
  /^[\s*+-]{0,8}(P[0-5])\b/.exec(line)?.[1] as Priority | undefined;

/** What the guidelines say that a level is for, without its examples. */
export function meaningOf(guidelines: string, priority: Priority): string | undefined {
  const line = guidelines.split('\n').find((each) => levelOfLine(each) === priority);
  return line
    ?.replace(/^[^P]*P\d[\s*:–—-]*/, '')
    .split('(')[0]
    ?.trim();
}

export function guidelineKind(type: TodoType, status: string): GuidelineKind {
  return type === 'PR' && /\bdraft\b/i.test(status) ? 'Draft' : type;
}

function levelNaming(guidelines: string, pattern: RegExp): Priority | undefined {
  return levelOfLine(guidelines.split('\n').find((each) => levelOfLine(each) && pattern.test(each)) ?? '');
}

/** The level of the first guideline that names this kind of item. */
export function defaultPriority(guidelines: string, kind: GuidelineKind): Priority {
  const { pattern, otherwise } = GUIDELINE_KINDS[kind];
  return levelNaming(guidelines, pattern) ?? otherwise;
}

/** The topics that a guideline can name. Only a title's opening counts: “Incident report” is no incident. */
const TOPICS = [
  { opening: /^(?:incident|outage)(?::| [-–—] )/i, pattern: /\b(?:incidents?|outages?)\b/i },
  { opening: /^(?:explore|experiment with) /i, pattern: /\b(?:explorations?|experiments?)\b/i },
  { opening: /^clean[ -]?up[: ]/i, pattern: /\bclean-?ups?\b/i },
];

/** The level of a todo that was given none: that of a General todo's topic, or else that of its kind. */
export function guidelinePriority(
  guidelines: string,
  { type, status, description }: Pick<Item, 'type' | 'status' | 'description'>,
): Priority {
  const topic = type === 'General' ? TOPICS.find(({ opening }) => opening.test(description)) : undefined;
  return (
    (topic && levelNaming(guidelines, topic.pattern)) ??
    defaultPriority(guidelines, guidelineKind(type, status))
  );
}

export const KINDS = Object.keys(GUIDELINE_KINDS) as GuidelineKind[];

/** Takes a kind out of a line. An example in brackets leaves whole, with whatever qualifies it. */
function cutKind(line: string, kind: GuidelineKind): { rest: string; words: string } | null {
  const { pattern, words } = GUIDELINE_KINDS[kind];
  const match = pattern.exec(line);
  if (!match) return null;
  let [start, end] = [match.index, match.index + match[0].length];
  const from = Math.max(line.lastIndexOf('(', start), line.lastIndexOf(',', start)) + 1;
  const to = end + line.slice(end).search(/[(),]/);
  const example = line.slice(from, to).trim();
  const whole =
    line.lastIndexOf('(', start) > line.lastIndexOf(')', start) &&
    to >= end &&
    line[to] !== '(' &&
    !/\b(?:and|or)\b|;/.test(example) &&
    KINDS.every((other) => other === kind || !GUIDELINE_KINDS[other].pattern.test(example));
  if (whole) [start, end] = [from, to];

  let [before, after] = [line.slice(0, start).trimEnd(), line.slice(end).trimStart()];
  const [joinBefore, joinAfter] = [/(?:[,;]| and| or)$/, /^(?:[,;]|and\b|or\b)/];
  if (joinAfter.test(after)) after = after.replace(joinAfter, '').trimStart();
  else before = before.replace(joinBefore, '');
  if (before.endsWith('(') && after.startsWith(')'))
    [before, after] = [before.slice(0, -1).trimEnd(), after.slice(1).trimStart()];
  const gap = before.endsWith('(') || /^(?:[).]|$)/.test(after) ? '' : ' ';
  return { rest: before + gap + after, words: whole ? example : words };
}

function withExample(line: string, words: string): string {
  const text = line.trimEnd();
  if (text.endsWith(')')) return `${text.slice(0, -1)}, ${words})`;
  return text.endsWith(':') ? `${text} ${words}` : `${text} (${words})`;
}

function place(guidelines: string, kind: GuidelineKind, priority: Priority): string {
  if (defaultPriority(guidelines, kind) === priority) return guidelines;
  let words: string | undefined;
  const lines = (guidelines === '' ? [] : guidelines.split(/\r?\n/)).map((line) => {
    if ((levelOfLine(line) ?? priority) === priority) return line;
    for (let cut = cutKind(line, kind); cut; cut = cutKind(line, kind)) {
      words ??= cut.words;
      line = cut.rest;
    }
    return line;
  });
  words ??= GUIDELINE_KINDS[kind].words;
  const levels = lines.map(levelOfLine);
  const at = levels.indexOf(priority);
  if (at < 0) {
    const next = levels.findIndex((level) => level && level > priority);
    lines.splice(
      next >= 0 ? next : levels.findLastIndex(Boolean) + 1 || lines.length,
      0,
      `- ${priority}: ${words}`,
    );
  } else if (!GUIDELINE_KINDS[kind].pattern.test(lines[at] ?? '')) {
    lines[at] = withExample(lines[at] ?? '', words);
  }
  return lines.join(guidelines.includes('\r\n') ? '\r\n' : '\n');
}

/** Moves a kind's words to a level's line. The rest of the text stays, and every other kind keeps its level. */
export function moveGuideline(guidelines: string, kind: GuidelineKind, priority: Priority): string {
  // One phrase can name two kinds ("open PR reviews"), so the others are put back where they were.
  return KINDS.filter((other) => other !== kind).reduce(
    (text, other) => place(text, other, defaultPriority(guidelines, other)),
    place(guidelines, kind, priority),
  );
}
