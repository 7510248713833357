// Version 0.2.0 made tests/fixtures/upgrades by running `liveThrough` and then `replay` from this file.
// `liveThrough` therefore speaks that version's commands, and today's Tend runs only `replay`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const propose = (call, changes) =>
  call(
    'board.propose',
    { changes: changes.map((change) => ({ ...change, reason: 'You said so' })) },
    'agent',
  );

export async function liveThrough({ run, call, advance }, fixtures) {
  const todo = (description, fields) => run('todos.add', { description, ...fields }).id;
  const reminder = (title, fields) => run('reminders.add', { title, ...fields }).id;
  const checklist = [{ title: 'Sign', done: true }];

  const [finished, removed] = [todo('Finished long ago'), todo('Finished and removed')];
  run('items.complete', { ids: [finished, removed] });
  const purged = reminder('Paperwork that is purged', { checklist });
  await call('sweep.run');
  run('items.remove', { ids: [purged] });
  await call('trash.empty');
  advance({ days: 40 });
  run('items.remove', { ids: [removed] });
  await call('trash.collect', {}, 'system');

  const roof = todo('Mend the roof', { priority: 'P2', notes: 'Slates', labels: ['house'] });
  const paint = todo('Paint the attic', { wait: { event: 'done', on: roof } });
  const held = reminder('Ski trip paperwork', { checklist });
  await call('sweep.run');
  run('items.restore', { ids: [held] });
  run('settings.update', { autoSync: false });
  const kept = reminder('Insurance paperwork', { checklist, todoId: paint });
  run('messages.link', { id: kept, subject: 'Your policy' });
  const [approved] = ['Visa paperwork', 'Lease paperwork'].map((title) => reminder(title, { checklist }));
  reminder('Leaving drinks at the Crooked Heron', { dueAt: '2027-03-05T18:00' });
  await call('sweep.run');
  run('proposals.reject', { ids: [kept] });
  const [wanted, refused] = [todo('An assistant completes this'), todo('An assistant may not complete this')];
  await propose(call, [
    ...[wanted, refused].map((target) => ({ verb: 'complete_todo', target })),
    { verb: 'add_todo', payload: { description: 'An assistant adds this' } },
    { verb: 'create_reminder', payload: { title: 'An assistant reminds', caseId: todo('A case') } },
    { verb: 'update_todo', target: todo('An assistant edits this'), payload: { priority: 'P4' } },
    {
      verb: 'update_reminder',
      target: reminder('An assistant moves this'),
      payload: { dueAt: '2027-06-01' },
    },
  ]);
  run('proposals.reject', { ids: [refused] });

  await call('import.run', { path: join(fixtures, 'board') });
  run('lists.create', { name: 'groceries', items: ['milk', 'eggs'] });
  run('lists.check', { ids: ['ITEM-1'] });
  const call1 = reminder('Ring the bank', { detail: 'About the fee', dueAt: '2027-05-01', priority: 'P1' });
  run('reminders.update', {
    id: call1,
    title: 'Ring the new bank',
    detail: '',
    dueAt: '2027-05-02T09:00',
    priority: null,
    todoId: roof,
  });
  run('reminders.dismiss', { ids: [call1] });
  const bins = reminder('Bins', { repeat: { rule: 'FREQ=WEEKLY', start: '2027-04-20' } });
  run('items.complete', { ids: [bins] });
  run('reminders.update', { id: bins, dueAt: '2027-04-29' });
  run('items.complete', { ids: [reminder('Post the letter')] });
  run('todos.update', { id: roof, description: 'Mend the whole roof', due: '2027-05-01' });
  run('proposals.approve', { ids: [approved] });
  run('items.complete', { ids: [roof] });
  todo('Waits still', { wait: { event: 'done', on: paint } });
  run('items.complete', { ids: [reminder('Undone before the upgrade', { todoId: paint })] });
  await call('history.undo');
  await call('history.undo');
}

/** Takes a store through Redo, Undo, a sweep and approvals, and returns what it held after each step. */
export async function replay({ run, call, home }) {
  const steps = [];
  async function note(step) {
    const { path } = await call('export.json', { path: join(home, 'replay.json') });
    const { todos, reminders, messages, lists, listItems, log, logbook, proposals, holds } = JSON.parse(
      readFileSync(path, 'utf8'),
    );
    // What is made during the replay gets a random uid.
    const withoutUids = (rows) => rows.map(({ uid: _, ...row }) => row);
    steps.push({
      step,
      todos: withoutUids(todos),
      reminders: withoutUids(reminders),
      messages,
      lists,
      listItems,
      log: withoutUids(log),
      logbook: withoutUids(logbook),
      proposals: proposals.map(({ id, source, target, verb, status }) => ({
        id,
        source,
        target,
        verb,
        status,
      })),
      holds: holds.map(({ id }) => id),
    });
  }
  const repeat = async (command, times) => {
    for (let count = 1; count <= times; count++)
      await note(`${command} ${count}: ${(await call(command)).action}`);
  };
  await note('opened');
  const [{ todos, reminders }] = steps;
  const history = [...todos, ...reminders].map(({ id }) => [
    id,
    run('history.list', { subject: id }).map(({ id, action, actor }) => `${id} ${action} by ${actor}`),
  ]);
  const refused = todos.find(({ description }) => description.includes('may not complete'));
  await note(
    `refused again: ${(await propose(call, [{ verb: 'complete_todo', target: refused.id }])).skipped.length}`,
  );
  await repeat('history.redo', 2);
  await repeat('history.undo', 17);
  await repeat('history.redo', 17);
  await call('sweep.run');
  await note('swept');
  const pending = steps.at(-1).proposals.filter(({ status, verb }) => status === 'pending' && verb !== 'ask');
  run('proposals.approve', { ids: pending.map(({ id }) => id) });
  await note('approved');
  return { history: Object.fromEntries(history), steps };
}
