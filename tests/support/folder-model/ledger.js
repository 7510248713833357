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
    for (const { text, done, trashed } of records) {
      const thing = this.things.get(namesIn(text)[0]);
      expect(thing, say(text, 'is something that nobody added')).toBeDefined();
      // Where a person kept two versions of one line, closing the spare one does not close the thing.
      const isSpare =
        thing.did.has('double') && records.some((each) => has(each.text, thing.name) && !each.done);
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
    this.#last.set(computer, records);
    for (const proposal of computer.proposals().filter(({ command }) => command.includes('items.remove')))
      this.note('was asked to remove', this.describe(computer, proposal));
  }

  /** What holds once the computers have exchanged everything. */
  checkSettled(computers) {
    const asked = computers.flatMap((each) =>
      each.proposals().map((proposal) => this.describe(each, proposal)),
    );
    const isAsked = (word) => asked.some((text) => has(text, word));
    for (const { name, words, did } of this.things.values()) {
      const held = computers.map((computer) => computer.records().filter(({ text }) => has(text, name)));
      // Checked items and Trash are not shared, so a word is safe on either computer. What is open must agree.
      const written = held
        .flat()
        .map(({ text, notes }) => `${text} ${notes}`)
        .join(' ');
      for (const word of did.has('answer') ? [name] : [name, ...words])
        expect(has(written, word) || isAsked(word), `${name} has lost ${word}`).toBe(true);
      held.forEach((records, at) => {
        const say = (problem) => `On ${computers[at].name}, ${name} ${problem}`;
        const shown = records.filter(({ id, done, trashed }) => !trashed && !(done && id.startsWith('ITEM')));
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
