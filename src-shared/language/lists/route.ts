import type { Range } from '../quick-add/parsed-line';
import { oneLine } from '../../text';
import { listsBegunBy, listsNamed, matchTrigger, wordsOf, type Routable } from './match';
import { listNameFor } from '../../records/list-names';

type ItemIntent = 'check' | 'uncheck' | 'remove' | 'open';

/** What a line asks of the lists, or of one item. `marks` are the words that said so, and `lists` hold names. */
export type ListRoute = { marks: Range[] } & (
  | {
      /** With other than one list, the user has to choose. */ intent: 'add';
      text: string;
      lists: string[];
      guessed: boolean;
      /** The whole line, when a trigger's words were left out of `text`. */
      typedLine?: string;
      /** When the triggers of several lists fit, what is added to each of them, by its name. */
      choices?: Record<string, { text: string; typedLine?: string }>;
    }
  | { intent: 'create'; text: string; name: string }
  | { intent: 'todo'; text: string }
  | { intent: ItemIntent; text: string; list?: string }
  | { intent: 'show'; lists: string[] }
);

/** Longer lines are not searched for list commands. */
const LONGEST = 1000;
const NAME = '(?<name>[^\\uFFFC:—–]{1,60}?)';
const pattern = (source: string, flags = '') => new RegExp(source, `id${flags}`);

const HEADED = pattern(
  `^(?<lead>(?:add )?(?:in|into|to|on) (?:my |the )?)?${NAME}(?:: | ?[—–] ?| --? )(?<item>.+)$`,
);
const ADD = /^(?:please )?(?:add|put|throw|stick|save|append) /i;
const DESTINATION = pattern(` (?:to|in|into|on|onto) (?=(?<owner>my |our |the |a )?${NAME}[.!]?$)`, 'g');
const ADD_ONE = pattern('^add (?:an? )?(?<name>\\p{L}+):? (?<item>.+)$', 'u');
const SHOW = pattern(`^(?:show|open|what['’]?s (?:on|in)) (?:me )?(?<owner>my |the )?${NAME}\\??$`);
const UNCHECK = [/^mark (?<item>.+?) (?:as )?(?:not done|undone)$/i, /^un(?:check|tick) (?<item>.+)$/i];
const CHECK = [
  /^mark (?<item>.+?) (?:as done|done|as complete|as completed)$/i,
  /^(?:check|tick|cross) off (?<item>.+)$/i,
];
const REMOVE = pattern(`^(?:remove|delete) (?<item>.+) from (?:my |the )?${NAME}[.!]?$`);
/** These verbs begin many a todo, so they are commands only when an id alone follows. */
const BY_ID = Object.entries({
  check: 'complete',
  uncheck: 'undo|reopen',
  remove: 'remove|delete',
  open: "show|open|work on|what(?:['’]?s| is) next (?:for|on)",
} satisfies Record<ItemIntent, string>).map(
  ([intent, verbs]) =>
    [intent as ItemIntent, pattern(`^(?:${verbs}) (?<item>(?:TODO|REM|CASE)-\\d+)[.?!]?$`)] as const,
);

const TODOS = /^(?:to-? ?dos?|tasks?)(?: list)?$/i;
/** In “add exercise squats to my workout”, the noun only says what kind of thing follows. */
const ITEM_NOUNS = [
  [
    /^(?:workouts?|exercises?|training|gym)\b/i,
    /^(?:an? |the )?exercise:? (?!(?:bike|ball|mat|band)s?\b)(?=\S)/i,
  ],
  [TODOS, /^(?:an? |the )?task:? (?=\S)/i],
] as const;
/** Things that an engineer adds to, which are not lists of Tend's. */
const NOT_A_LIST =
  /\b(?:prs?|pull requests?|branch|repo|code|commit|patch|calendar|agenda|cv|resume|profile|account|team|project|app|site|website|blog|talk|slides|doc|report|config|dotfiles|laptop|phone|desk|car|bag|reminders?|mailing|allow|block|deny|wait|waiting|guest|invite|access|email|cc|reviewers?)\b/i;

const unquoted = (text: string) => text.trim().replace(/^["“]([^"“”]+)["”]$/, '$1');
const namesOf = (lists: Routable[]) => lists.map(({ name }) => name);
const around = (text: string, { start, end }: Range): Range[] =>
  [
    { start: 0, end: start },
    { start: end, end: text.length },
  ]
    .map((each) => ({
      start: each.start + (text[each.start] === ' ' ? 1 : 0),
      end: each.end - (text[each.end - 1] === ' ' ? 1 : 0),
    }))
    .filter((each) => each.start < each.end);

/** How sure it is that a name means a list: `sure` even when there is none, `likely` when it begins one's name. */
type Sureness = 'sure' | 'likely' | 'exact';

function addTo(
  text: string,
  given: Range,
  spoken: string,
  sureness: Sureness,
  lists: Routable[],
): ListRoute | null {
  const noun = ITEM_NOUNS.find(([list]) => list.test(spoken))?.[1];
  const skipped = ADD.test(text) ? (noun?.exec(text.slice(given.start, given.end))?.[0].length ?? 0) : 0;
  const item = { ...given, start: given.start + skipped };
  const base = { text: unquoted(text.slice(item.start, item.end)), marks: around(text, item) };
  if (base.text === '') return null;
  const add = (found: Routable[]): ListRoute => ({
    ...base,
    intent: 'add',
    lists: namesOf(found),
    guessed: false,
  });
  const named = listsNamed(spoken, lists, sureness !== 'exact');
  if (named.length > 0) return add(named);
  if (sureness === 'exact') return null;
  if (TODOS.test(spoken)) {
    const tasks = lists.filter(({ name }) => TODOS.test(name));
    return tasks.length > 0 ? add(tasks) : { ...base, intent: 'todo' };
  }
  if (sureness === 'sure' && /^inbox$/i.test(spoken)) return { ...base, intent: 'todo' };
  if (sureness !== 'sure' || NOT_A_LIST.test(spoken) || wordsOf(spoken).length > 4) return null;
  if (/^lists?$/i.test(spoken) && lists.length > 0)
    return { ...base, intent: 'add', lists: [], guessed: false };
  return { ...base, intent: 'create', name: listNameFor(spoken.replace(/ list$/i, '')) };
}

const itemOf = ({ indices }: RegExpExecArray): Range => {
  const [start = 0, end = 0] = indices?.groups?.item ?? [];
  return { start, end };
};

function adding(text: string, line: string, lists: Routable[]): ListRoute | null {
  const headed = HEADED.exec(line);
  if (headed) {
    const { lead = '', name = '' } = headed.groups ?? {};
    const sure =
      lead !== '' &&
      (/ list$/i.test(name) || /^\S+$/.test(name)) &&
      /[—–]|\w-\w| list$/.test(line.slice(0, itemOf(headed).start));
    // Before a colon, a list's first words are enough: “films:” for “Films to watch”.
    const isShortName =
      line.charAt(name.length) === ':' &&
      !TODOS.test(name) &&
      !/^(?:reminders?|re|fwd?)$/i.test(name) &&
      listsBegunBy(name, lists).length > 0;
    const sureness = sure ? 'sure' : lead || isShortName ? 'likely' : 'exact';
    const route = addTo(text, itemOf(headed), name, sureness, lists);
    if (route) return route;
  }
  const start = ADD.exec(line)?.[0].length;
  if (start === undefined) return null;
  // “add Back to the Future to films to watch” can be cut in three places, and a known list decides.
  const routes = [...line.matchAll(DESTINATION)].flatMap(
    ({ index, groups: { owner = '', name = '' } = {} }) => {
      const sure = /(?:^| )list$/i.test(name) || (/^my/i.test(owner) && /^(?:please )?add/i.test(line));
      return addTo(text, { start, end: index }, name, sure ? 'sure' : 'likely', lists) ?? [];
    },
  );
  const route = routes.find(({ intent }) => intent !== 'create') ?? routes.at(-1);
  if (route) return route;
  const one = ADD_ONE.exec(line);
  const name = one?.groups?.name ?? '';
  return one && addTo(text, itemOf(one), name, TODOS.test(name) ? 'likely' : 'exact', lists);
}

function checking(text: string, line: string, lists: Routable[]): ListRoute | null {
  for (const [intent, phrasings] of [
    ['uncheck', UNCHECK],
    ['check', CHECK],
  ] as const) {
    const match = phrasings.map((each) => pattern(each.source).exec(line)).find(Boolean);
    if (!match) continue;
    const item = itemOf(match);
    for (const { index, groups } of line.slice(0, item.end).matchAll(DESTINATION)) {
      const [list, another] = listsNamed(groups?.name ?? '', lists, true);
      if (list && !another && index > item.start) {
        return {
          intent,
          text: unquoted(text.slice(item.start, index)),
          list: list.name,
          marks: around(text, { ...item, end: index }),
        };
      }
    }
    return { intent, text: unquoted(text.slice(item.start, item.end)), marks: around(text, item) };
  }
  return null;
}

function removing(text: string, line: string, lists: Routable[]): ListRoute | null {
  const match = REMOVE.exec(line);
  const [list, another] = listsNamed(match?.groups?.name ?? '', lists, true);
  if (!match || !list || another) return null;
  const item = itemOf(match);
  const named = unquoted(text.slice(item.start, item.end));
  return { intent: 'remove', text: named, list: list.name, marks: around(text, item) };
}

function byId(text: string, line: string): ListRoute | null {
  for (const [intent, phrasing] of BY_ID) {
    const match = phrasing.exec(line);
    if (!match) continue;
    const item = itemOf(match);
    return { intent, text: text.slice(item.start, item.end).toUpperCase(), marks: around(text, item) };
  }
  return null;
}

/** Whether a line such as “mark TODO-3 done” is a command for the item with that id. */
export function commandsOneItem(text: string): boolean {
  const route = byId(text, text) ?? checking(text, text, []);
  return route !== null && 'text' in route && /^(?:TODO|REM|CASE)-\d+$/i.test(route.text);
}

/** A line that names a list or an operation on one. `line` is `text` with its links and quotations blanked out. */
export function routeByName(text: string, line: string, lists: Routable[]): ListRoute | null {
  if (text.length > LONGEST) return null;
  const shown = SHOW.exec(line)?.groups;
  const named = shown ? listsNamed(shown.name ?? '', lists, true) : [];
  if (named.length > 0)
    return { intent: 'show', lists: namesOf(named), marks: [{ start: 0, end: text.length }] };
  return (
    byId(text, line) ??
    adding(text, line, lists) ??
    checking(text, line, lists) ??
    removing(text, line, lists)
  );
}

export function routeByTrigger(text: string, line: string, lists: Routable[]): ListRoute | null {
  const words = lists.length > 0 && text.length <= LONGEST ? wordsOf(line) : [];
  const hits = lists.flatMap(({ name, triggers }) => {
    const found = triggers.flatMap((trigger) => matchTrigger(trigger, line, words) ?? []);
    const best = found.find(({ frame }) => frame.length > 0) ?? found[0];
    return best ? { name, ...best } : [];
  });
  const [first, second] = hits;
  if (!first) return null;
  function itemWithout(frame: Range[]) {
    const rest = frame.reduceRight(
      (left, { start, end }) => `${left.slice(0, start)} ${left.slice(end)}`,
      text,
    );
    const item = frame.length > 0 ? unquoted(oneLine(rest).replace(/^[:—–-] ?/, '')) : '';
    return item ? { text: item, typedLine: oneLine(text) } : { text: text.trim() };
  }
  return {
    intent: 'add',
    ...itemWithout(second ? [] : first.frame),
    ...(second && { choices: Object.fromEntries(hits.map(({ name, frame }) => [name, itemWithout(frame)])) }),
    lists: hits.map(({ name }) => name),
    guessed: true,
    marks: first.marks,
  };
}
