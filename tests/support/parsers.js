// Every parser of outside text, as a function of one string. The fuzz test and the long-lines benchmark share it.
import { readDetail } from '../../src-main/formats/markdown/detail/read';
import { readIndex } from '../../src-main/formats/markdown/lists/index-file';
import { bulletsWithNotes, otherText, readListFile } from '../../src-main/formats/markdown/lists/list-file';
import { readTable } from '../../src-main/connections/folder/todo-table';
import { classify } from '../../src-main/connections/slack/classify';
import { mentionedUsers, readable, withoutStruck } from '../../src-main/connections/slack/markup';
import { board } from '../../src-main/formats/other-apps/board';
import { checklist } from '../../src-main/formats/markdown/checklist';
import { icalendar } from '../../src-main/formats/icalendar/tasks';
import { listFile, listsFolder } from '../../src-main/formats/markdown/lists-folder';
import { googleTasks } from '../../src-main/formats/other-apps/google-tasks';
import { taskPaper } from '../../src-main/formats/other-apps/taskpaper';
import { tickTick } from '../../src-main/formats/other-apps/ticktick';
import { taskwarrior } from '../../src-main/formats/other-apps/taskwarrior';
import { tendJson } from '../../src-main/formats/tend-json/read';
import { todoMd } from '../../src-main/formats/markdown/todo-md';
import { todoTxt } from '../../src-main/formats/other-apps/todo-txt';
import { todoist } from '../../src-main/formats/other-apps/todoist';
import { readCapture } from '../../src-shared/language/capture';
import { findGitHubRefs } from '../../src-shared/text/github-ref';
import { LIMITS } from '../../src-shared/limits';
import { findLinks, replaceMarkdownLinks } from '../../src-shared/text/links';
import { readWhen } from '../../src-shared/language/quick-add/read-line';
import { isReadyAgain } from '../../src-shared/rules/ready-again';
import { defaultPriority, KINDS } from '../../src-shared/rules/guidelines';
import { stepsOf } from '../../src-shared/rules/runbook';
import { judge, message, NOW, reminder } from '../main/features/sweep/rules-board.js';

const lists = [
  { name: 'films', title: 'Films to watch', triggers: ['watch X', 'film'] },
  { name: 'books', title: 'Books', triggers: ['book'] },
];
const options = { now: NOW, locale: 'en-US', lists };

/** `sample` is good input, with § wherever a user's text can stand. `escape` makes a text fit there. */
const parser = (sample, read, { longest = LIMITS.notes, escape = (text) => text } = {}) => {
  const pieces = sample.split('§');
  const fill = (text, slot) =>
    pieces.reduce((whole, piece, at) => whole + (at - 1 === slot ? escape(text) : '') + piece);
  return { slots: pieces.length - 1, fill, read, longest };
};

const importer = (format, name) => (text) => {
  const source = { name, text, siblings: async () => new Map() };
  format.detect(source);
  return format.read(source, NOW);
};

const json = { escape: (text) => JSON.stringify(text).slice(1, -1) };
const line = { longest: LIMITS.title };

const TODO_MD = `§# TODO§
| ID | Description§ | Type | Status | Priority | Due | Added | Done |
|---§|---|---|---|---|---|---|---|
| TODO-1§ | Mend§ | PR§ | Open§ | P1§ | 2027-03-01§ | 2027-02-01 | |§
## Priority guidelines
- P0: §`;
const DETAIL = `# Mend§
## Links§
- PR: §https://github.com/a/b/pull/1§
## PRs
| PR | Title | Status |
|---|---|---|
| a/b#1§ | One§ | Open§ |
## Checklist
- [ ] Ring§
## Notes
§`;
const LIST = `---
title: §Films
§
---
# Films§
§
## Items
- [ ] Alien§
- [x] Dune (§2027-03-01)
## Done
- §`;
const INDEX = `# Lists§
§
- [Films§](films.md§) — To watch§
  - Triggers: watch X§
## books§
- File: books.md§
| List | File | Triggers |
|---|---|---|
| Seeds§ | seeds.md | sow§ |`;
const CALENDAR = `BEGIN:VCALENDAR
§
BEGIN:VTODO
UID:1
SUMMARY§:Mend§
DESCRIPTION:§
CATEGORIES:§
DUE;TZID=Europe/Paris§:20270301T090000§
RRULE:FREQ=WEEKLY§
BEGIN:VALARM
TRIGGER:-PT5M§
END:VALARM
END:VTODO
END:VCALENDAR`;
const TODOIST = `TYPE,CONTENT,DESCRIPTION,PRIORITY,INDENT,DATE,DATE_LANG,TIMEZONE§
section,House§,,,,,,
task,"Mend§","§",1§,1,"every monday§",en,UTC§
note,"§",,,,,,`;
const TASKWARRIOR = `[{"uuid":"1","description":"Mend§","status":"pending","entry":"20270301T090000Z§","due":"20270301T090000Z",
"recur":"weekly§","project":"§","tags":["§"],"depends":"§","annotations":[{"description":"§"}],"other":"§"}]`;
const TICKTICK = `List Name,Title,Kind,Tags,Content,Due Date,Repeat,Status,Timezone,Column Name§
"House§","Mend§",CHECKLIST,"§","§▫Ring§",2027-03-01T09:00:00+0000§,FREQ=WEEKLY§,0§,UTC§,"§"`;
const GOOGLE = `{"kind":"tasks#taskLists","items":[{"id":"§","title":"House§","recurrences":[{"id":"r","schedule":
{"first_instance_date":"2027-03-01§","interval":{"weekly":{"day_of_week":["MONDAY§"]}}}}],
"items":[{"id":"1","title":"Mend§","notes":"§","due":"2027-03-01T00:00:00Z§","task_recurrence_id":"r"}]}]}`;
const TASKPAPER = 'House§:§\n\tRoof§:\n\t\t- Mend§ @due(2027-03-01§) @repeat-rule(FREQ=DAILY§) §\n\t\t\t§';
const BOARD = `{"cases":[{"id":"c§","title":"Mend§","status":"open§","notes":"§"}],
"reminders":[{"id":"r","title":"Ring§","detail":"§","dueAt":"2027-03-01§","labels":["§"],"other":"§"}]}`;
const EXPORT = `{"format":"tend","version":1,"todos":[{"id":"TODO-1","description":"Mend§","notes":"§","links":["§"]}]}`;

export const PARSERS = {
  'quick-add': parser('§pay rent§ tomorrow §', (text) => readCapture(text, options), line),
  'list routing': parser('add §Alien to §films§', (text) => readCapture(text, options), line),
  'date field': parser('§', (text) => readWhen(text, options), line),
  'TODO.md in the folder': parser(TODO_MD, (text) => readTable(text, 'UTC')),
  'detail file': parser(DETAIL, (text) => ['PR', 'Workstream'].map((type) => readDetail(text, type))),
  'list file': parser(LIST, (text) => [readListFile(text), otherText(text), bulletsWithNotes(text)]),
  'list index': parser(INDEX, readIndex),
  'import TODO.md': parser(TODO_MD, importer(todoMd, 'TODO.md')),
  'import a list': parser(LIST, importer(listFile, 'films.md')),
  'import lists': parser(INDEX, importer(listsFolder, 'index.md')),
  'import a checklist': parser('# House§\n§\n- [ ] Mend§\n  - [x] Ring§\n  §', importer(checklist, 'a.md')),
  'import iCalendar': parser(CALENDAR, importer(icalendar, 'a.ics')),
  'import Todoist': parser(TODOIST, importer(todoist, 'a.csv')),
  'import todo.txt': parser('§(A) Mend §+house due:2027-03-01§ rec:1w§', importer(todoTxt, 'todo.txt')),
  'import Taskwarrior': parser(TASKWARRIOR, importer(taskwarrior, 'a.json'), json),
  'import TickTick': parser(TICKTICK, importer(tickTick, 'a.csv')),
  'import Google Tasks': parser(GOOGLE, importer(googleTasks, 'Tasks.json'), json),
  'import TaskPaper': parser(TASKPAPER, importer(taskPaper, 'a.taskpaper')),
  'import a board': parser(BOARD, importer(board, 'cases.json'), json),
  'import an export': parser(EXPORT, importer(tendJson, 'tend.json'), json),
  'Slack markup': parser('§ <@U1> *see* <https://example.com|§>', (text) => [
    mentionedUsers(text),
    withoutStruck(text),
    readable(text, new Map()),
  ]),
  // Slack cuts a message at 40,000 characters.
  'Slack rules': parser('§can you review §this', (text) => [classify(text), isReadyAgain(text)], {
    longest: 40_000,
  }),
  runbook: parser('# Release§\n§\n## Steps\n1. Tag§\n- [ ] Ship§', stepsOf),
  guidelines: parser('§- P0: §', (text) => KINDS.map((kind) => defaultPriority(text, kind))),
  'references and links': parser('§ https://github.com/a/b/pull/1§', (text) => [
    findGitHubRefs(text),
    findLinks(text),
    replaceMarkdownLinks(text),
  ]),
  'sweep: title': parser('Pay §', (text) => judge(reminder(text)), line),
  'sweep: notes': parser('§', (notes) =>
    judge(reminder('Parcel', { notes }), { messages: [message(notes)] }),
  ),
};

/** Pieces that mean something to one parser or another. */
export const FRAGMENTS = [
  ...' \t\n[]()<>{}|*_~`#-:;,."\'\\/@&+!=1aé\u0301\u00a0😀',
  ...[
    'a ',
    '1 ',
    '. ',
    ', ',
    '- ',
    '> ',
    '| ',
    ' \n',
    '\n- a',
    '\n# a',
    '\n a',
    'a:',
    'a/',
    'a.',
    'a-',
    '1.',
    ' *a',
    ' _a',
  ],
  ...[
    '[a](',
    '[a]',
    '<a|',
    '<!--',
    '```',
    '\\|',
    '&amp;',
    'http://',
    'https://a.b/c ',
    'a/b#1 ',
    ' @a',
    ' +a',
    ' a:b',
  ],
  ...[
    'tomorrow ',
    'every ',
    'monday, ',
    'at 5 ',
    'p1 ',
    'to ',
    'and ',
    'in ',
    'may 5 ',
    '2027-03-01 ',
    'please ',
    'not ',
    '$5 ',
  ],
];
