// Whole lines that tell Tend to do something. The box and `tend do` follow them; `tend add` adds them as text.
import { SOURCES, type SourceName } from '../../sources';
import { oneLine } from '../../text';
import { readStatedFact, type StatedFact } from './stated-fact';

export type TodoViewName = 'todos' | 'due-soon' | 'today';

export type Phrase =
  | { intent: 'view'; view: TodoViewName }
  | { intent: 'refresh' }
  | { intent: 'sweep' }
  | { intent: 'scan'; source: SourceName }
  | { intent: 'folder'; path?: string }
  /** A request to add something, which does not say what. */
  | { intent: 'incomplete'; question: string }
  | ({ intent: 'fact' } & StatedFact);

const LONGEST = 500;
const TODOS = '(?:my |the |all |all my )?(?:to-? ?do list|to-? ?dos?|task list|tasks)';
const SHOW = '(?:show(?: me)?|list|open)';
const ASSIGNED = '(?:(?:my )?assigned (?:github )?issues|(?:the )?issues assigned to me)';
const SAVED =
  '(?:my )?(?:slack saved (?:messages|items)|saved slack (?:messages|items)|(?:slack )?saved[ -]for[ -]later(?: messages| items)?|saved messages)(?: from slack)?';
const STALE = '(?:old|stale|done|finished)';
const REMINDERS = `(?:all )?(?:my |the )?(?:open |${STALE} )?reminders`;
const ONE = '(?:add|track|create) (?:an? |this |the |my )?(?:new )?';

const WORDINGS: [Phrase, string[]][] = [
  [
    { intent: 'view', view: 'todos' },
    [
      `${SHOW} ${TODOS}`,
      `what's on (?:${TODOS}|my list)`,
      'what are my (?:todos|tasks)',
      '/todo|(?:my )?todos',
    ],
  ],
  [
    { intent: 'view', view: 'due-soon' },
    ["what's due(?: soon)?", `(?:anything |${SHOW} (?:what's |${TODOS} )?)?due soon`],
  ],
  [
    { intent: 'view', view: 'today' },
    [
      `(?:${SHOW} )?today`,
      "what's (?:due |on |on for |for )?today",
      'what should I do (?:today|now|right now)',
    ],
  ],
  [
    { intent: 'refresh' },
    [`(?:update|refresh)(?: ${TODOS}(?: status(?:es)?)?)?`, `check (?:on )?${TODOS}`, 'refresh from github'],
  ],
  [
    { intent: 'sweep' },
    [
      `(?:review|check|sweep|go through|clean up|clear out|tidy(?: up)?) ${REMINDERS}`,
      `close (?:my |the )?${STALE} reminders`,
      '(?:what|which) reminders (?:can I close|are (?:still )?(?:relevant|worth keeping))',
    ],
  ],
  [
    { intent: 'scan', source: 'github' },
    [
      `(?:scan|import) ${ASSIGNED}`,
      `(?:create|add|make) todos (?:for|from) ${ASSIGNED}`,
      'scan (?:github|my issues|my review requests)',
    ],
  ],
  [{ intent: 'scan', source: 'slack' }, [`(?:add|import|scan) ${SAVED}(?: as todos)?`, 'scan slack']],
  [
    { intent: 'incomplete', question: 'What is the todo? Type it after those words.' },
    [`${ONE}(?:to-?do|task)`],
  ],
  [
    { intent: 'incomplete', question: 'Which one? Put its link after those words.' },
    [`${ONE}(?:issue|pr|pull request|review request)`],
  ],
];

const PATTERNS = WORDINGS.map(
  ([phrase, wordings]) => [phrase, new RegExp(`^(?:${wordings.join('|')})$`, 'i')] as const,
);

/** A relative path is left out, so that Tend asks for the full one. The window has no working folder. */
const FOLDER =
  /^(?:please )?(?:change|set) (?:my |the )?to-?do (?:directory|dir|path|folder)(?:[.!]?| to (?<quote>["']?)(?:(?<path>(?:~?\/|[a-z]:[\\/]).*)|\S+)\k<quote>)$/i;

/** Null unless the whole line is a phrase, so that “update the docs” stays a todo. */
export function readPhrase(text: string): Phrase | null {
  if (text.length > LONGEST) return null;
  const folder = FOLDER.exec(text.trim());
  if (folder) return { intent: 'folder', path: folder.groups?.path };
  const line = oneLine(text)
    .replaceAll('’', "'")
    .replace(/^(?:please |\/todo )|(?:,? please)?[.!?]*$/gi, '')
    .replace(/\bwhat(?:s| is)\b/i, "what's");
  const phrase = PATTERNS.find(([, pattern]) => pattern.test(line))?.[0];
  if (phrase) return phrase;
  const fact = readStatedFact(line);
  // A question claims nothing, so it must not complete a todo.
  return fact && !text.trim().endsWith('?') ? { intent: 'fact', ...fact } : null;
}

const VIEW_TITLES = { todos: 'your todos', 'due-soon': 'what is due soon', today: 'Today' };

/** What Enter will do. */
export function describePhrase(phrase: Phrase): string {
  switch (phrase.intent) {
    case 'view':
      return `Show ${VIEW_TITLES[phrase.view]}`;
    case 'refresh':
      return 'Refresh your linked todos';
    case 'sweep':
      return 'Sweep your reminders';
    case 'scan':
      return `Scan ${SOURCES[phrase.source].title} and propose todos`;
    case 'folder':
      return phrase.path ? `Keep the Markdown folder in ${phrase.path}` : 'Choose the Markdown folder';
    case 'incomplete':
      return phrase.question;
    case 'fact':
      return phrase.claim === 'done' && 'id' in phrase.subject
        ? `Complete ${phrase.subject.id}`
        : `Check and update ${phrase.named}`;
  }
}
