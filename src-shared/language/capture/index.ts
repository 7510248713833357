import { findGitHubRefs } from '../../text/github-ref';
import { LIMITS } from '../../limits';
import type { Routable } from '../lists/match';
import { routeByName, routeByTrigger, type ListRoute } from '../lists/route';
import { BLANK, prepare } from '../quick-add/literals';
import type { ReadOptions, ParsedLine } from '../quick-add/parsed-line';
import type { Domain, ItemKind, TodoType } from '../../records';
import { plural } from '../../text';
import { readWithout } from './read-without';
import { readLineWithWait, type LineWithWait } from './with-wait';

export interface Capture extends LineWithWait {
  /** The type that it gets if it is saved as a todo. */
  type: TodoType;
  /** Only `readFiledCapture` sets these. `workstream` is an id, and so is `before`, the entry in it to go above. */
  labels?: string[];
  workstream?: string;
  before?: string;
  domain?: Domain;
  starred?: boolean;
  /** The line starts a heading in `workstream`, and is no item. */
  isHeading?: true;
  /** Set when the line is for the lists. The rest is then what it would be otherwise. */
  route: Exclude<ListRoute, { intent: 'todo' }> | null;
}

/** Work that is over when the pull request or issue is. */
const ITS_OWN_WORK =
  /^(?:please )?(?:(?:re-?)?review|merge|land|ship|finish|fix|implement|close|track|follow|watch|look at|work on|get reviews? (?:on|for))(?: (?:the |my )?(?:pr|pull request|issue))?:?$|^(?:pr|issue):?$/i;
/** Work that only begins with it. */
const FOLLOW_UP =
  /^(?:please )?(?:revert|backport|cherry-pick|deploy|release|announce|document|test|verify|tell|ask|thank|ping|write|follow up|remind)\b/i;
const POINTING =
  /\b(?:once|after|before|when|until|if|about|from|like|see|cf|of|in|to|with|by|than)\W{0,3}$/i;

/** A todo that follows a link closes with it, so a line that merely mentions one must not follow it. */
function isAbout(before: string, after: string): boolean {
  if (before === '' || ITS_OWN_WORK.test(before)) return true;
  return !/\w/.test(after) && !FOLLOW_UP.test(before) && !POINTING.test(before);
}

const REQUESTS: [RegExp, string][] = [
  [/^(?:add|track) (?:an? |this |the )?review(?: request)?(?: for| of| on)?:?$/i, 'review '],
  [/^(?:add|track) (?:an? |this |the |my )?(?:issue|pr|pull request):?$/i, ''],
];

/** “track this issue” before a link asks for the todo, and is no part of its title. */
function withoutRequest(reading: LineWithWait): LineWithWait {
  const { title, links } = reading;
  const [ref] = links.length > 0 ? findGitHubRefs(title) : [];
  const request = ref && REQUESTS.find(([words]) => words.test(title.slice(0, ref.start).trim()));
  return request ? { ...reading, title: request[1] + title.slice(ref.start) } : reading;
}

/** A first guess from the link alone. */
function typeFromLinks({ title, links, repeat }: ParsedLine): TodoType {
  const [ref] = findGitHubRefs(title);
  if (!ref || links.length === 0 || repeat) return 'General';
  if (!isAbout(title.slice(0, ref.start).trim(), title.slice(ref.end))) return 'General';
  if (ref.kind === 'issue') return 'Issue';
  if (/^(?:please )?review\b/i.test(title)) return 'Review';
  return ref.kind === 'pull' ? 'PR' : 'Issue';
}

/** A named list comes before links and reminders, and a trigger takes only a line with no link, date or priority. */
function routeOf(
  text: string,
  { kind, links, due, planned, priority, wait }: LineWithWait,
  { plain = [], lists = [] }: ReadOptions & { lists?: Routable[] },
) {
  const blanked = prepare(text, plain).line;
  const line = text.replace(/[^]/g, (unit, at: number) => (blanked[at] === BLANK ? BLANK : unit)).trimEnd();
  const named = routeByName(text.trimEnd(), line, lists);
  const isPlain = kind === 'todo' && links.length === 0 && !due && !planned && !priority && !wait;
  return named ?? (isPlain ? routeByTrigger(text, line, lists) : null);
}

/** “todo: …” asks for a todo, where a repeat or a time of day would make a reminder. */
function readAsAsked(text: string, options: ReadOptions & { kind?: ItemKind }): LineWithWait {
  const end = options.kind === 'reminder' ? undefined : /^to-?do: +(?=\S)/i.exec(text)?.[0].length;
  if (!end) return readLineWithWait(text, options);
  return { ...readWithout(readLineWithWait, text, [{ start: 0, end }], options), kind: 'todo' };
}

export interface CaptureOptions extends ReadOptions {
  kind?: ItemKind;
  lists?: Routable[];
  /** The line is a todo or a reminder, even if it reads like something for the lists. */
  isItem?: boolean;
}

/** What a line will be saved as. The preview and the save both use this, so they cannot differ. */
export function readCapture(text: string, options: CaptureOptions): Capture {
  if (text.length > LIMITS.title) {
    const problem = `The text is longer than the limit of ${plural(LIMITS.title, 'character')}.`;
    return { ...readCapture('', options), title: text.trim(), problem };
  }
  const reading = withoutRequest(readAsAsked(text, options));
  const route = options.kind || options.isItem ? null : routeOf(text, reading, options);
  if (!route) return { ...reading, kind: options.kind ?? reading.kind, type: typeFromLinks(reading), route };
  const highlights = route.marks.map((mark) => ({ ...mark, meaning: 'list' as const }));
  const vague = 'text' in route && /^(?:it|this|that)$/.test(route.text);
  const problem = vague ? `Say which thing, in place of “${route.text}”.` : null;
  if (route.intent === 'todo')
    return {
      ...readCapture(route.text, { ...options, plain: [], kind: 'todo' }),
      highlights,
      ...(vague && { problem }),
    };
  return {
    ...reading,
    type: typeFromLinks(reading),
    route,
    highlights,
    problem,
    unread: [],
    wait: null,
    unreadWait: null,
  };
}
