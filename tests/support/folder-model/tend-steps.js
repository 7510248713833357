// What a person does in Tend. Each step returns a line for the story, or nothing when it does not apply.
import { expect } from 'vitest';

const live = (computer, prefix) =>
  computer.records().filter(({ id, trashed }) => id.startsWith(prefix) && !trashed);
const open = (computer, prefix) => live(computer, prefix).filter(({ done }) => !done);
const isTodo = ({ id }) => id.startsWith('TODO');

/** One pass with its commit and push. While the folder is not fit to use, nothing at all may move. */
export async function sync({ remote }, computer) {
  const { place } = computer;
  const state = () => [place.files(), place.git('for-each-ref'), remote('for-each-ref'), computer.journal()];
  const before = place.comeBack && state();
  computer.advance({ minutes: 1 });
  const { paused, git } = await computer.call('folder.sync', { push: false });
  if (git?.unpushed) await computer.call('folder.push');
  expect(paused !== null, `Tend pauses exactly while it must: ${paused?.why}`).toBe(Boolean(before));
  if (before) expect(state(), 'Tend keeps still').toEqual(before);
  else place.unseen = false;
  return 'syncs';
}

function addTodo({ ledger }, computer) {
  const description = ledger.add();
  return `adds ${computer.run('items.add', { description }).id} ${description}`;
}

function addItem({ ledger }, computer) {
  const text = ledger.add();
  computer.run('lists.add', { list: 'shop', texts: [text] });
  return `adds ${text}`;
}

function close({ ledger, pick }, computer) {
  const record = pick(open(computer, ''));
  if (!record) return;
  ledger.note('close', record.text);
  computer.run(isTodo(record) ? 'items.complete' : 'lists.check', { ids: [record.id] });
  return `closes ${record.text}`;
}

function reopen({ ledger, pick }, computer) {
  const record = pick(live(computer, '').filter(({ done }) => done));
  if (!record) return;
  ledger.note('reopen', record.text);
  computer.run(isTodo(record) ? 'items.reopen' : 'lists.uncheck', { ids: [record.id] });
  return `reopens ${record.text}`;
}

function reword({ ledger, pick }, computer) {
  const record = pick(open(computer, ''));
  if (!record) return;
  const text = `${record.text} ${ledger.word(record.text)}`;
  if (isTodo(record)) computer.run('items.update', { id: record.id, description: text });
  else computer.run('lists.edit', { id: record.id, text });
  return `rewords to ${text}`;
}

function addNote({ ledger, pick }, computer) {
  const todo = pick(open(computer, 'TODO'));
  if (!todo) return;
  const word = ledger.word(todo.text);
  computer.run('items.update', { id: todo.id, notes: `${todo.notes}\nNote ${word}`.trim() });
  return `notes ${word} on ${todo.id} ${todo.text}`;
}

function remove({ ledger, pick }, computer) {
  const todo = pick(live(computer, 'TODO'));
  if (!todo) return;
  ledger.note('remove', todo.text);
  computer.run('items.remove', { ids: [todo.id] });
  return `removes ${todo.id} ${todo.text}`;
}

/** An answer is the person's own word on the things that the proposal names. */
function answer({ ledger, pick }, computer) {
  const proposal = pick(computer.proposals());
  if (!proposal) return;
  const [verb, about] = [pick(['approve', 'reject']), ledger.describe(computer, proposal)];
  ledger.note('answer', about);
  const deeds = { close: /lists\.check|"done":"/, reopen: /lists\.uncheck|"done":null/, remove: /\.remove/ };
  for (const [deed, command] of Object.entries(deeds))
    if (verb === 'approve' && command.test(proposal.command)) ledger.note(deed, about);
  computer.run(`proposals.${verb}`, { ids: [proposal.id] });
  return `${verb}s: ${about}`;
}

export const tendSteps = { addTodo, addItem, close, reopen, reword, addNote, remove, answer };
