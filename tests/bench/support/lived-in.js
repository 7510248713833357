// A store with every kind of record in it, and every command and tool that can be timed on it again and again.

const NOTES = 'Agreed with Priya on the call. Check the rollout first, and then tell support.\n\n'.repeat(4);
const day = (ahead) => new Date(Date.now() + ahead * 86_400_000).toISOString().slice(0, 10);

/** Gives `count` plain todos what use would: notes, labels, steps, waits and a past. Adds the other records. */
export async function liveIn(core, count) {
  const header = { command: 'items.update', action: 'Edited', actor: 'user' };
  await core.call('lists.create', { name: 'Groceries' }, 'user');
  for (let first = 1; first <= count; first += 100)
    await core.write(header, ({ run }) => {
      for (let at = first; at < first + 100; at++) {
        const id = `TODO-${at}`;
        const noted = at % 4 === 0 && { notes: NOTES, labels: [`team-${at % 23}`] };
        run('items.update', { id, domain: at % 100 === 1 ? 'life' : 'work', ...noted });
        if (at % 19 === 0)
          run('items.update', { id, checklist: ['Draft', 'Send'].map((title) => ({ title })) });
        if (at % 97 === 0) run('items.update', { id, description: `Waiting for Sam on quote ${at}` });
        if (at % 50 === 25) run('items.update', { id, done: day(-(at % 60)) });
        if (at % 100 === 0)
          run('items.add', {
            kind: 'reminder',
            description: `Ring clinic ${at}`,
            due: day((at % 70) - 5),
            domain: 'life',
          });
      }
      run('lists.add', { list: 'Groceries', texts: [`tea ${first}`] });
    });
}

/** `at` counts the runs, so that a command that closes a todo has a new one each time. */
export const commandLines = (at) => [
  ...[
    'today',
    'overdue',
    'todos',
    'reminders',
    'inbox',
    'upcoming',
    'someday',
    'waiting',
    'trash',
    'log',
  ].map((name) => `${name} --limit 20`),
  ...[
    'today',
    'todos',
    'todos --json',
    'todos --label team-3',
    'waiting',
    'standup',
    'week',
    'now',
    'labels',
  ],
  ...[
    'search rollout',
    'search rolout',
    'get TODO-8',
    'brief TODO-8',
    'next TODO-8',
    'parse call Ana fri 3pm',
  ],
  ...['workstreams', 'lists', 'lists Groceries', 'meetings', 'calendar', 'folder', 'sync status', 'phone'],
  ...[
    'proposals',
    'questions',
    'model',
    'settings',
    'backups',
    'launcher',
    'doctor',
    'completion bash',
    '--help',
  ],
  ...[
    'add renew the domain fri p2',
    'add call the bank tomorrow 9am',
    'note TODO-8 spoke to Ana',
    'undo',
    'redo',
  ],
  ...[`edit TODO-${10 + at} --priority P1`, `plan TODO-${10 + at} tomorrow`, `snooze TODO-${10 + at} fri`],
  ...[
    `label urgent TODO-${10 + at}`,
    `done TODO-${10 + at}`,
    `reopen TODO-${10 + at}`,
    `remove TODO-${10 + at} --yes`,
  ],
  ...[`restore TODO-${10 + at}`, `list add Groceries jam ${at}`, `workstream new Launch ${at}`, 'sweep'],
];

/** The input of each MCP tool that needs one. `stream` is the id of a workstream. */
export function toolInputs(at, stream) {
  const [todo, reminder] = [{ id: `TODO-${30 + at}` }, { id: 'REM-1' }];
  const message = { ...reminder, source: `mail-${at}`, from: 'sam@example.com' };
  return {
    get_reminder: reminder,
    get_case: todo,
    search: { q: 'rollout' },
    update_reminder: { ...reminder, detail: `Take ${at}` },
    create_reminder: { title: `Collect parcel ${at}` },
    complete_reminder: { id: `REM-${2 + at}` },
    link_reminder: { ...reminder, caseId: todo.id },
    link_reminder_message: message,
    link_message: message,
    add_note: { ...reminder, body: 'Spoke to Ana' },
    keep_todos: { ids: [todo.id] },
    add_todo: { description: `Write up ${at}` },
    update_todo: { ...todo, priority: 'P1' },
    complete_todo: { id: `TODO-${40 + at}` },
    dismiss_todo: { id: `TODO-${60 + at}` },
    next_step: todo,
    get_brief: todo,
    set_when: { ids: [todo.id], when: 'tomorrow' },
    get_workstream: { id: stream },
    create_workstream: { title: `Move ${at}` },
    duplicate_workstream: { id: stream },
    group_todos: { ids: [todo.id], under: { id: stream } },
    add_heading: { workstream: stream, title: `Part ${at}` },
    show_list: { list: 'Groceries' },
    add_list_items: { list: 'Groceries', texts: [`rice ${at}`] },
    check_list_item: { text: `rice ${at}` },
    uncheck_list_item: { text: `rice ${at}` },
    save_plan: { ...todo, plan: `Step ${at}` },
  };
}
