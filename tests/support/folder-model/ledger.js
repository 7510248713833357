// What the people did, and the promises that follow from it. It knows nothing of how Tend merges.
// Each todo and list item has a name such as `x7` in its text. An edit adds a word such as `w9` and keeps the
// words that its author saw, so every word ever written has to survive.
import { expect } from 'vitest';

/** Things get unlike texts, as real ones have. A line replaced by a near copy is rightly read as reworded. */
const NOUNS =
  `Insulin Passport Broccoli Dentist Firewood Umbrella Mortgage Yoghurt Bicycle Chimney Envelopes Guitar
  Haircut Jigsaw Kayak Lightbulb Marmalade Notebook Oatmeal Plumber Quinces Raspberry Shampoo Toothpick`.split(
    /\s+/,
  );

export const namesIn = (text) => text.match(/\bx\d+\b/g) ?? [];
const has = (text, word) => new RegExp(`\\b${word}\\b`).test(text.replaceAll('\\n', ' '));

export class Ledger {
  things = new Map();
  #count = 0;
  /** Each computer's records at the last check. */
  #last = new Map();
  /** The removals that each computer was asking about at the last check. */
  #removals = new Map();

  /** Returns the text of a new todo or list item. */
  add() {
    const name = `x${++this.#count}`;
    this.things.set(name, { name, words: [], did: new Set() });
    return `${NOUNS[this.things.size % NOUNS.length]} ${name}`;
  }

  /** Returns a new word, which somebody writes into the thing that `text` names. */
  word(text) {
    const word = `w${++this.#count}`;
    this.things.get(namesIn(text)[0]).words.push(word);
    return word;
  }

  /** Notes that somebody did this to each thing that `text` names. */
  note(deed, text) {
    for (const name of namesIn(text)) this.things.get(name).did.add(deed);
  }

  /** A proposal's words, together with the text of the records that it would change. */
  describe(computer, proposal) {
    const about = computer.records().filter(({ id }) => proposal.command?.includes(`"${id}"`));
    return [proposal.title, proposal.why, proposal.command, ...about.map(({ text }) => text)].join(' ');
  }

  /** What holds at every moment. */
  checkNow(computer) {
    const records = computer.records();
    const say = (text, problem) => `On ${computer.name}, “${text}” ${problem}`;
    for (const { id, text, notes, done, trashed } of records) {
      const thing = this.things.get(namesIn(text)[0]);
      expect(thing, say(text, 'is something that nobody added')).toBeDefined();
      if (!thing.did.has('answer'))
        for (const word of notes.match(/\bw\d+\b/g) ?? [])
          expect(thing.words, say(text, 'has another todo’s note')).toContain(word);
      // Where a person kept two versions of one bullet, a line that Tend drops checks the spare item elsewhere.
      const isSpare =
        id.startsWith('ITEM') &&
        thing.did.has('double') &&
        records.some((each) => has(each.text, thing.name) && !each.done);
      if (done && !isSpare)
        expect(thing.did, say(text, 'is closed, and nobody closed it')).toContain('close');
      if (trashed) expect(thing.did, say(text, 'is in Trash, and nobody removed it')).toContain('remove');
    }
    for (const { text, done } of this.#last.get(computer) ?? []) {
      const { name, did } = this.things.get(namesIn(text)[0]);
      const now = records.filter((each) => has(each.text, name));
      expect(now.length, say(text, 'has vanished')).toBeGreaterThan(0);
      if (done && now.every((each) => !each.done))
        expect(did, say(text, 'is open again, and nobody reopened it')).toContain('reopen');
    }
    this.#checkRemovals(computer, records);
    this.#last.set(computer, records);
  }

  /** A proposal to remove a todo goes only when it is answered, the todo changes, or its row is in the file again. */
  #checkRemovals(computer, records) {
    const pending = computer.proposals().filter(({ command }) => command.includes('items.remove'));
    const asked = pending.flatMap((proposal) => {
      const about = this.describe(computer, proposal);
      this.note('was asked to remove', about);
      return namesIn(about).map((name) => ({ name, isRowAway: proposal.why.includes('another computer') }));
    });
    for (const { name, isRowAway } of this.#removals.get(computer) ?? []) {
      if (asked.some((each) => each.name === name) || this.things.get(name).did.has('answer')) continue;
      const [before, now] = [this.#last.get(computer), records].map((all) =>
        JSON.stringify(all.filter(({ text }) => has(text, name))),
      );
      expect(
        before !== now || (isRowAway && has(computer.place.read('TODO.md'), name)),
        `On ${computer.name}, the removal of ${name} was withdrawn for no reason`,
      ).toBe(true);
    }
    this.#removals.set(computer, asked);
  }

  /** What holds once the computers have exchanged everything. */
  checkSettled(computers) {
    const asked = computers.flatMap((each) =>
      each.proposals().map((proposal) => this.describe(each, proposal)),
    );
    const isAsked = (word) => asked.some((text) => has(text, word));
    for (const { name, words, did } of this.things.values()) {
      const held = computers.map((computer) => computer.records().filter(({ text }) => has(text, name)));
      // Checked items and Trash are not shared, so a word that went there on one computer may be there alone.
      // What is open is compared below.
      const written = held
        .flat()
        .map(({ text, notes }) => `${text} ${notes}`)
        .join(' ');
      for (const word of did.has('answer') ? [name] : [name, ...words])
        expect(has(written, word) || isAsked(word), `${name} has lost ${word}`).toBe(true);
      if (!did.has('answer') && !['close', 'remove'].some((deed) => did.has(deed)))
        for (const [at, records] of held.entries())
          for (const word of [name, ...words])
            expect(
              records.some(({ text, notes }) => has(`${text} ${notes}`, word)) ||
                isAsked(word) ||
                isAsked(name),
              `On ${computers[at].name}, ${name} lacks ${word}`,
            ).toBe(true);
      held.forEach((records, at) => {
        const say = (problem) => `On ${computers[at].name}, ${name} ${problem}`;
        // Checked items are not shared, so one computer may keep a checked wording that the other never saw.
        const shown = records.filter(({ id, done, trashed }) => !trashed && !(done && id.startsWith('ITEM')));
        const wordings = records.filter(({ trashed }) => !trashed).map(({ text }) => text);
        if (!did.has('double'))
          expect(wordings, say('is there twice in one wording')).toEqual([...new Set(wordings)]);
        if (!did.has('double')) expect(shown.length, say('is doubled')).toBeLessThan(2);
        if (shown.length === 0 || did.has('answer') || isAsked(name)) return;
        if (did.has('close') && !did.has('reopen'))
          expect(
            records.some(({ done }) => done),
            say('was closed, and is open'),
          ).toBe(true);
        expect(did, say('was removed, and is still there')).not.toContain('remove');
        // Working on a todo withdraws a proposal about it, so this one need not be pending any more.
        if (did.has('delete row'))
          expect(did, say('lost its row, and nobody was asked')).toContain('was asked to remove');
      });
      const [one, other] = held.map((records) =>
        records
          .filter(({ done, trashed }) => !done && !trashed)
          .map(({ text, notes }) => `${text} ${notes}`.trim())
          .sort(),
      );
      if (!isAsked(name)) expect(one, `The computers disagree on ${name}`).toEqual(other);
    }
  }
}
