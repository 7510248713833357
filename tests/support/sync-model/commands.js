import { join } from 'node:path';
import { listBackups } from '../../../src-main/kernel/store/backups';

const KINDS = ['todo', 'reminder'];
const LIST_NAMES = ['films', 'seeds', 'shop'];
export const IMPORTED = {
  'todo.txt': '(A) Renew the passport +travel\nOrder toner due:2027-03-12\n',
  'packing.md': '# Packing\n\n- [ ] Charger\n- [x] Towel\n',
};

/** What a person at this computer can choose from. Recent records are likelier, so that edits meet. */
export function choicesAt(computer, dice, ledger) {
  const { store } = computer;
  const pick = (sql) => dice.of(store.all(`${sql} LIMIT ${dice.of([1, 2, 4, 50])}`))?.id;
  const item = (where = 'trashed_at IS NULL') =>
    pick(`SELECT public_id AS id FROM items WHERE ${where} ORDER BY uid`);
  const row = (prefix, table, where = 'true') =>
    pick(`SELECT '${prefix}-' || id AS id FROM ${table} WHERE ${where} ORDER BY uid`);
  return {
    ...dice,
    word: ledger.word,
    day: ledger.day,
    read: computer.run,
    get: (id) => (id ? computer.get(id) : { notes: '', checklist: [], labels: [], headings: [] }),
    file: (name) => join(computer.network.root, name),
    backups: () => listBackups(computer.home).filter(({ kind }) => kind === 'manual' || kind === 'purge'),
    item,
    workstream: () => item(`type = 'Workstream' AND trashed_at IS NULL`),
    list: (where = 'trashed_at IS NULL') => row('LIST', 'lists', where),
    listItem: (where = 'trashed_at IS NULL') => row('ITEM', 'list_items', where),
    row,
    entry: (actor) => pick(`SELECT id FROM journal WHERE actor = '${actor}' ORDER BY id DESC`),
  };
}

function editLines(d, lines, line) {
  return lines.toSpliced(d.below(lines.length + 1), d.below(2), ...(d.oneIn(4) ? [] : [line]));
}

const editText = (d, text) => editLines(d, text.split('\n').filter(Boolean), `Line ${d.word()}`).join('\n');

const withItem = (input) => (d) => {
  const id = d.item();
  return { id, ...input(d, d.get(id)) };
};

const oneItem = (where) => (d) => ({ ids: [d.item(where)] });

/** Each is a weight, a command, and a function that makes its input. */
export const COMMANDS = [
  [2, 'capture.add', (d) => ({ text: `Ask about ${d.word()}` })],
  [3, 'items.add', (d) => ({ kind: d.of(KINDS), description: `Mend ${d.word()}`, notes: editText(d, '') })],
  [1, 'items.add', (d) => ({ kind: 'reminder', description: `Check ${d.word()}`, todoId: d.item() })],
  [1, 'items.add', (d) => ({ description: `Step ${d.word()}`, workstream: d.workstream() })],
  [
    2,
    'items.add',
    (d) => ({
      kind: d.of(KINDS),
      description: `Water ${d.word()}`,
      due: '2027-03-10T09:00',
      repeat: { rule: 'FREQ=WEEKLY', start: '2027-03-10T09:00', ...d.of([{}, { zone: 'Europe/Berlin' }]) },
    }),
  ],
  [4, 'items.update', withItem((d) => ({ description: `Retitled ${d.word()}` }))],
  [4, 'items.update', withItem((d, { notes }) => ({ notes: editText(d, notes) }))],
  [2, 'items.update', withItem((d) => ({ [d.of(['status', 'leftOff', 'workPlan'])]: d.word() }))],
  [1, 'items.update', withItem((d) => ({ starred: d.oneIn(2), links: [`https://example.com/${d.word()}`] }))],
  [
    3,
    'items.update',
    withItem((d, { checklist }) => ({
      checklist: editLines(d, checklist, { title: d.word(), done: false }),
    })),
  ],
  [1, 'items.update', withItem((d) => ({ wait: { event: 'done', on: d.item() } }))],
  [1, 'items.update', withItem((d) => ({ todoId: d.item() }))],
  [1, 'items.tickStep', (d) => ({ id: d.item(`checklist != '[]'`), step: '1', done: !d.oneIn(3) })],
  [2, 'items.appendNote', withItem((d) => ({ text: d.word() }))],
  [2, 'labels.add', (d) => ({ ids: [d.item()], label: d.word() })],
  [1, 'labels.remove', (d) => ({ ids: [d.item()], label: d.of(d.read('labels.list'))?.name })],
  [2, 'items.reschedule', (d) => ({ ids: [d.item()], due: d.oneIn(4) ? null : d.day() })],
  [1, 'items.plan', (d) => ({ ids: [d.item()], planned: d.of(['someday', '2027-04-01', null]) })],
  [1, 'items.snooze', (d) => ({ ids: [d.item()], until: d.of(['2039-04-01', null]) })],
  [1, 'items.prioritise', (d) => ({ ids: [d.item()], priority: d.of(['P0', 'P4']) })],
  [1, 'items.setArea', (d) => ({ ids: [d.item()], domain: d.of(['work', 'life']) })],
  [2, 'items.changeKind', (d) => ({ ids: [d.item()], kind: d.of(KINDS) })],
  [3, 'items.complete', oneItem()],
  [2, 'items.complete', oneItem('repeat IS NOT NULL')],
  [1, 'items.skip', oneItem('repeat IS NOT NULL')],
  [1, 'items.dismiss', oneItem()],
  [2, 'items.reopen', oneItem('done IS NOT NULL')],
  [3, 'items.remove', oneItem()],
  [1, 'items.restore', oneItem('trashed_at IS NOT NULL')],
  [1, 'workstreams.add', (d) => ({ title: `Project ${d.word()}`, goal: d.word() })],
  [2, 'workstreams.group', (d) => ({ ids: [d.item()], under: d.oneIn(4) ? null : { id: d.workstream() } })],
  [1, 'workstreams.addHeading', (d) => ({ workstream: d.workstream(), title: d.word() })],
  [1, 'messages.link', (d) => ({ id: d.item(), body: d.word() })],
  [1, 'messages.unlink', (d) => ({ id: d.row('M', 'messages') })],
  [2, 'lists.create', (d) => ({ name: d.of(LIST_NAMES), description: d.word(), items: [d.word()] })],
  [
    1,
    'lists.update',
    (d) => ({ list: d.list(), ...d.of([{ name: d.of(LIST_NAMES) }, { title: d.word() }]) }),
  ],
  [2, 'lists.add', (d) => ({ list: d.list(), texts: [d.word()] })],
  [1, 'lists.edit', (d) => ({ id: d.listItem(), text: d.word() })],
  [1, 'lists.check', (d) => ({ ids: [d.listItem()] })],
  [1, 'lists.uncheck', (d) => ({ ids: [d.listItem('done_at IS NOT NULL')] })],
  [1, 'lists.move', (d) => ({ ids: [d.listItem()], list: d.list() })],
  [1, 'lists.reorder', (d) => ({ id: d.listItem(), before: null })],
  [1, 'lists.toTodo', (d) => ({ id: d.listItem() })],
  [2, 'lists.remove', (d) => ({ ids: [d.of([d.list(), d.listItem()])] })],
  [1, 'lists.restore', (d) => ({ ids: [d.of([d.list, d.listItem])('trashed_at IS NOT NULL')] })],
  [
    1,
    'priorities.save',
    (d) => ({ text: d.word(), ...(d.oneIn(2) && { id: d.row('PRI', 'priority_notes') }) }),
  ],
  [1, 'aboutYou.save', (d) => ({ text: editText(d, d.read('aboutYou.get').text) })],
  [1, 'settings.update', (d) => ({ theme: d.of(['light', 'dark']), sweepTime: d.of(['07:00', '09:00']) })],
  [2, 'import.run', (d) => ({ path: d.file(d.of(Object.keys(IMPORTED))) })],
  [1, 'sweep.run', () => ({})],
  [2, 'proposals.approve', (d) => ({ ids: [d.row('PROP', 'proposals', `status = 'pending'`)] })],
  [2, 'proposals.reject', (d) => ({ ids: [d.row('PROP', 'proposals', `status = 'pending'`)] })],
  [3, 'history.undo', () => ({})],
  [2, 'history.undo', (d) => ({ entry: d.entry('sync') })],
  [1, 'history.redo', () => ({})],
  [2, 'trash.empty', () => ({})],
  [1, 'backups.create', () => ({})],
  [1, 'backups.restore', (d) => ({ id: d.of(d.backups())?.id })],
].flatMap(([weight, name, input]) => Array.from({ length: weight }, () => ({ name, input })));
