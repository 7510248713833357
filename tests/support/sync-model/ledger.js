// What the people did, and what follows from it. It knows nothing of how computers merge.
//
// A fact is something that a store shows: a typed text, a record, or that a record is open or done. A command
// that makes a fact appear promises it. Only a command that makes it disappear, on a computer that showed it,
// ends the promise. A round never does.
import { expect } from 'vitest';
import { savedComputer } from '../../../src-main/kernel/store/computer';

/** Every typed text holds a word such as `w17x`, and every typed date is a day of its own in the 2040s. */
const MARKER = /\bw\d+x\b|\b204\d-\d\d-\d\d/g;

const RECORDS = `
  SELECT uid, public_id AS id, former_id AS formerId, done || dismissed AS done, trashed_at IS NOT NULL AS removed,
    concat_ws(' ', description, status, notes, labels, checklist, headings, work, work_plan, left_off, links, due) AS text
    FROM items
  UNION ALL SELECT uid, 'LIST-' || id, NULL, 0, trashed_at IS NOT NULL, concat_ws(' ', title, description, triggers) FROM lists
  UNION ALL SELECT uid, 'ITEM-' || id, NULL, done_at IS NOT NULL, trashed_at IS NOT NULL, text FROM list_items
  UNION ALL SELECT uid, 'M-' || id, NULL, 0, 0, body FROM messages
  UNION ALL SELECT uid, 'PRI-' || id, NULL, 0, 0, text FROM priority_notes`;

const OTHER_FACTS = `
  SELECT 'Logbook line ' || uid || ' about ' || item_uid AS fact FROM logbook
  UNION ALL SELECT 'dismissal of ' || uid FROM items WHERE dismissed
  UNION ALL SELECT 'log line ' || uid || ' about ' || reminder_uid FROM log
  UNION ALL SELECT 'answer ' || uid || ' about ' || ifnull(target, 'nothing') FROM proposals WHERE status IN ('approved', 'rejected')`;

const markersIn = (texts) => texts.join(' ').match(MARKER) ?? [];

function look(computer) {
  const { store } = computer;
  const records = store.all(RECORDS);
  const settings = store.all('SELECT value FROM settings').map(({ value }) => value);
  const inRecords = new Set([
    ...markersIn([...records.filter(({ removed }) => !removed).map(({ text }) => text), ...settings]),
    ...records.flatMap(({ uid, done, removed }) => [
      `record ${uid}`,
      `${done ? 'done' : 'open'} ${uid}`,
      ...(removed ? [] : [`kept ${uid}`]),
    ]),
    ...store.all(OTHER_FACTS).map(({ fact }) => fact),
  ]);
  const disputed = store.all(`SELECT key FROM proposals WHERE status = 'pending' AND key GLOB 'sync:*:done'`);
  const waiting = [
    ...markersIn(computer.lostValues().map(({ value }) => value)),
    ...disputed.flatMap(({ key }) => ['open', 'done'].map((state) => `${state} ${key.split(':')[1]}`)),
  ];
  const inTrash = new Set(markersIn(records.filter(({ removed }) => removed).map(({ text }) => text)));
  return { records, inRecords, inTrash, facts: new Set([...inRecords, ...waiting]) };
}

const idsOf = ({ records }) =>
  new Set(records.flatMap(({ uid, id, formerId }) => [`${id} ${uid}`, `${formerId} ${uid}`]));

const closingsOf = ({ records }) =>
  new Set(records.filter(({ done }) => done).map(({ uid, done }) => `${uid} ${done}`));

function uidAt({ store, run }, id) {
  const [prefix, number] = id.split('-');
  const table = { LIST: 'lists', ITEM: 'list_items', M: 'messages', PRI: 'priority_notes' }[prefix];
  if (!table) return run('items.get', { id }).item.uid;
  const found = store.get(
    `SELECT uid FROM ${table} WHERE id = :number UNION ALL SELECT uid FROM other_ids WHERE id = :id`,
    { number, id },
  );
  return found?.uid;
}

const isStateOf = (fact, uid) => fact === `open ${uid}` || fact === `done ${uid}`;

/** Only these may take a value out of Approvals. An edit of something else in its record must not. */
const MAY_END_WAITING = /^(proposals|history|backups|trash)\./;

/** What a file or a backup holds gives way to what people do elsewhere. Only a restored record is promised again. */
const bringsBack = (command, fact) =>
  command === 'backups.restore' ? fact.startsWith('record ') : command !== 'import.run';

export class Ledger {
  #markers = 0;
  #typed = new Set();
  /** For each fact that a command made appear: how often one ended it, and whether one then brought it back. */
  #promises = new Map();
  /** The facts that each computer has ever shown. */
  #seen = new Map();
  #shownIds = new Set();
  #withdrawnIds = new Set();
  #blocks = new Map();

  word = () => this.#type(`w${++this.#markers}x`);
  day = () => this.#type(new Date(Date.UTC(2040, 0, 9 * ++this.#markers)).toISOString().slice(0, 10));

  #type(marker) {
    this.#typed.add(marker);
    return marker;
  }

  #look(computer) {
    const view = look(computer);
    const own = savedComputer(computer.store);
    if (own) this.#blocks.set(`${own.id} ${own.block}`, own.block);
    if (own) for (const { id, uid } of view.records) this.#shownIds.add(`${id} ${uid}`);
    return view;
  }

  /** Call it before a command, and call what it returns afterwards. */
  watch(computer, command) {
    const before = this.#look(computer);
    const seen = (this.#seen.get(computer) ?? new Set()).union(before.facts);
    this.#seen.set(computer, seen);
    return () => {
      const after = this.#look(computer);
      // These take ids back, with or without sync.
      if (/^(history|backups|trash)\./.test(command))
        for (const id of idsOf(before).difference(idsOf(after))) this.#withdrawnIds.add(id);
      // What a person takes out of a record is ended, even if Approvals still offers it and is answered elsewhere.
      const ended = before.inRecords
        .difference(after.inRecords)
        .union(MAY_END_WAITING.test(command) ? before.facts.difference(after.facts) : new Set());
      // A restore or an Undo can also take a text out of a record that is in Trash.
      for (const text of before.inTrash.difference(after.inTrash.union(after.facts))) ended.add(text);
      // Completing what was dismissed closes it as much as completing what was open.
      for (const closing of closingsOf(after).difference(closingsOf(before)))
        ended.add(`open ${closing.slice(0, 36)}`);
      for (const fact of ended) {
        const promise = this.#promises.get(fact) ?? { ends: 0 };
        this.#promises.set(fact, { ends: promise.ends + 1, isBack: false });
      }
      for (const fact of after.facts.difference(before.facts)) {
        // A repeat works out dates that nobody typed.
        if (!fact.includes(' ') && !this.#typed.has(fact)) continue;
        const promise = this.#promises.get(fact) ?? { ends: 0 };
        this.#promises.set(fact, {
          ...promise,
          wasInTrash: after.records.some(({ uid, removed }) => removed && isStateOf(fact, uid)),
          isBack: promise.isBack || (seen.has(fact) && bringsBack(command, fact)),
        });
      }
    };
  }

  /** Expects a computer that has heard everything to keep every promise. */
  check(computer) {
    const { facts: shown, inTrash, records } = this.#look(computer);
    const facts = shown.union(inTrash);
    // After two ends, the one who brought a fact back may not have seen both.
    const lost = [...this.#promises]
      .filter(([fact, { ends, isBack }]) => (ends === 0 || (ends === 1 && isBack)) && !facts.has(fact))
      .filter(([fact]) => !this.#mayHaveGone(fact))
      // Undo can reopen or close a record that stays in Trash, which does not save it from being deleted.
      .filter(([fact, { wasInTrash }]) => !wasInTrash || records.some(({ uid }) => isStateOf(fact, uid)))
      .map(([fact]) =>
        fact.replace(/\S{36}$/, (uid) => `${uid} ${records.find((each) => each.uid === uid)?.id}`),
      );
    if (lost.length > 0) throw new Error(`Lost: ${lost.join(', ')}`);

    const nobodyClosed = records.filter(
      ({ uid, done, removed }) =>
        (done && !this.#promises.has(`done ${uid}`)) ||
        (removed && this.#promises.get(`kept ${uid}`)?.ends === 0),
    );
    expect(nobodyClosed, 'closed by nobody').toEqual([]);
    // A workstream that is reopened turns its checklist into items, on whichever computer hears of both first.
    const steps = computer.store.all(`SELECT uid FROM items WHERE origin GLOB 'step*'`).map(({ uid }) => uid);
    const nobodyMade = records.filter(
      ({ uid }) => !this.#promises.has(`record ${uid}`) && !steps.includes(uid),
    );
    expect(nobodyMade, 'made by nobody').toEqual([]);

    for (const table of ['items', 'list_items']) {
      const doubled = `SELECT origin FROM ${table} WHERE origin IS NOT NULL GROUP BY origin HAVING count(*) > 1`;
      expect(computer.store.all(doubled), 'doubled').toEqual([]);
    }
    this.#checkIds(computer, records);
  }

  /** What is about a record goes when that does, and of a completion and a dismissal only one can stand. */
  #mayHaveGone(fact) {
    const uid = fact.slice(-36);
    const [isRemoved, isDismissed] = [
      this.#promises.get(`record ${uid}`)?.ends,
      this.#promises.has(`dismissal of ${uid}`),
    ];
    return (fact.includes(' about ') && isRemoved) || (/^(Logbook|dismissal)/.test(fact) && isDismissed);
  }

  #checkIds(computer, records) {
    // Two computers that chose one block have given out the same ids, and one of them has to renumber.
    if (new Set(this.#blocks.values()).size < this.#blocks.size) return;
    const present = new Map(records.map(({ uid, id }) => [uid, id]));
    for (const shown of this.#shownIds.difference(this.#withdrawnIds)) {
      const [id, uid] = shown.split(' ');
      if (present.has(uid) && present.get(uid) !== id)
        expect(uidAt(computer, id), `what ${id} finds`).toBe(uid);
    }
  }
}
