// An editor that never reloads: it saves whatever its buffer holds over whatever the file has become.
import { existsSync, writeFileSync } from 'node:fs';
import { namesIn } from './ledger.js';
import { LIST } from './world.js';

const rowsOf = (text) => text.split('\n').filter((line) => line.startsWith('|') && namesIn(line).length > 0);
const bulletsOf = (text) =>
  text.split('\n').filter((line) => line.startsWith('- ') && !line.startsWith('- [x]'));
const idOf = (row) => /TODO-\d+/.exec(row)?.[0];
const reworded = (line, word) => line.replace(/x\d+(?: w\d+)*/, `$& ${word}`);

/** Each edit returns a line of the buffer and what takes its place. */
function editList({ ledger, pick }, text) {
  const bullet = pick(bulletsOf(text));
  const edit = bullet ? pick(['add', 'add', 'delete', 'tick', 'reword']) : 'add';
  if (edit === 'add') return [null, `- ${ledger.add()}`];
  if (edit === 'reword') return [bullet, reworded(bullet, ledger.word(bullet))];
  ledger.note('close', bullet);
  return [bullet, edit === 'tick' ? bullet.replace('- ', '- [x] ') : null];
}

function editTable({ ledger, pick }, text, opened) {
  const rows = rowsOf(text);
  const row = pick(rows.filter((each) => idOf(each) && each.endsWith('| |')));
  const edit = row ? pick(['add', 'add', 'close', 'reword', 'delete']) : 'add';
  if (edit === 'reword') return [row, reworded(row, ledger.word(row))];
  if (edit === 'add') {
    // The id of a row that this buffer has deleted would make the new row a rewording of it.
    const next =
      Math.max(0, ...[...rows, ...rowsOf(opened)].map((each) => Number(idOf(each)?.slice(5) ?? 0))) + 1;
    return [null, `| ${pick(['', `TODO-${next}`])} | ${ledger.add()} | General | | P2 | | |`];
  }
  ledger.note(edit === 'close' ? 'close' : 'delete row', row);
  return [row, edit === 'close' ? row.replace(/\| \|$/, '| 2027-03-10 |') : null];
}

function openBuffer({ pick }, { place }) {
  if (place.comeBack) return;
  const detailed = rowsOf(place.read('TODO.md')).filter((row) => existsSync(place.path(`${idOf(row)}.md`)));
  const row = pick([undefined, undefined, pick(detailed)]);
  const name = row ? `${idOf(row)}.md` : pick(['TODO.md', LIST]);
  place.buffers = [
    ...place.buffers.slice(-2),
    { name, row, text: place.read(name), opened: place.read(name) },
  ];
  return `opens ${name} in an editor`;
}

function saveBuffer(world, { place }) {
  const buffer = world.pick(place.buffers);
  // What one save overwrites of another before Tend could see it is not Tend's to keep.
  if (!buffer || place.comeBack || place.unseen) return;
  const [from, to] = buffer.row
    ? [null, `Note ${world.ledger.word(buffer.row)}`]
    : (buffer.name === LIST ? editList : editTable)(world, buffer.text, buffer.opened);
  const lines = buffer.text.trimEnd().split('\n');
  lines.splice(from === null ? lines.length : lines.indexOf(from), 1, ...(to === null ? [] : [to]));
  buffer.text = `${lines.join('\n')}\n`;
  writeFileSync(place.path(buffer.name), buffer.text);
  place.unseen = true;
  return `saves ${buffer.name} with ${from ?? 'nothing'} → ${to ?? 'nothing'}`;
}

export const editorSteps = { openBuffer, saveBuffer };
