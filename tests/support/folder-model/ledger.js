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
  /** The records at the last check, and the names of the todos whose removal was being asked about. */
  #last = [];
  #removals = [];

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
    const say = (text, problem) => `“${text}” ${problem}`;
    for (const { text, notes, done, trashed } of records) {
      const thing = this.things.get(namesIn(text)[0]);
      expect(thing, say(text, 'is something that nobody added')).toBeDefined();
      if (!thing.did.has('answer'))
        for (const word of notes.match(/\bw\d+\b/g) ?? [])
          expect(thing.words, say(text, 'has another todo’s note')).toContain(word);
      if (done) expect(thing.did, say(text, 'is closed, and nobody closed it')).toContain('close');
      if (trashed) expect(thing.did, say(text, 'is in Trash, and nobody removed it')).toContain('remove');
    }
    for (const { text, done } of this.#last) {
      const { name, did } = this.things.get(namesIn(text)[0]);
      const now = records.filter((each) => has(each.text, name));
      expect(now.length, say(text, 'has vanished')).toBeGreaterThan(0);
      if (done && now.every((each) => !each.done))
        expect(did, say(text, 'is open again, and nobody reopened it')).toContain('reopen');
    }
    for (const proposal of computer.proposals())
      if (/lists\.check|"done":"/.test(proposal.command))
        this.note('was asked to close', this.describe(computer, proposal));
    this.#checkRemovals(computer, records);
    this.#last = records;
  }

  /** A proposal to remove a todo goes only when it is answered or the todo changes. */
  #checkRemovals(computer, records) {
    const pending = computer.proposals().filter(({ command }) => command.includes('items.remove'));
    const asked = pending.flatMap((proposal) => {
      const about = this.describe(computer, proposal);
      this.note('was asked to remove', about);
      return namesIn(about);
    });
    for (const name of this.#removals) {
      if (asked.includes(name) || this.things.get(name).did.has('answer')) continue;
      const [before, now] = [this.#last, records].map((all) =>
        JSON.stringify(all.filter(({ text }) => has(text, name))),
      );
      expect(now, `The removal of ${name} was withdrawn for no reason`).not.toBe(before);
    }
    this.#removals = asked;
  }

  /** What holds once Tend has seen everything. */
  checkSettled(computer) {
    const asked = computer.proposals().map((proposal) => this.describe(computer, proposal));
    const isAsked = (word) => asked.some((text) => has(text, word));
    for (const { name, words, did } of this.things.values()) {
      const records = computer.records().filter(({ text }) => has(text, name));
      const written = records.map(({ text, notes }) => `${text} ${notes}`).join(' ');
      for (const word of did.has('answer') ? [name] : [name, ...words])
        expect(has(written, word) || isAsked(word), `${name} has lost ${word}`).toBe(true);
      const shown = records.filter(({ trashed }) => !trashed);
      expect(shown.length, `${name} is doubled`).toBeLessThan(2);
      if (shown.length === 0 || did.has('answer') || isAsked(name)) continue;
      if (did.has('close') && !did.has('reopen') && !did.has('was asked to close'))
        expect(shown[0].done, `${name} was closed, and is open`).not.toBeNull();
      expect(did, `${name} was removed, and is still there`).not.toContain('remove');
      // Working on a todo withdraws a proposal about it, so this one need not be pending any more.
      if (did.has('delete row'))
        expect(did, `${name} lost its row, and nobody was asked`).toContain('was asked to remove');
    }
  }
}
