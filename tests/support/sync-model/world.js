import fs from 'node:fs/promises';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { contract } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import { diceOf, replace, seedRandomness } from './chance.js';
import { choicesAt, COMMANDS, IMPORTED } from './commands.js';
import { DAY, Network } from './computers.js';
import { Ledger } from './ledger.js';
import { writeAsNewerVersion } from './place-contents.js';

const ZONES = ['America/New_York', 'Europe/Berlin', 'Pacific/Auckland'];
const SKEWS = [0, 0, 90_000, -3 * DAY, 400 * DAY, -3000 * DAY];
const WRITES = COMMANDS.filter(({ name }) => contract[name].kind === 'write');
const FILE_CALLS = ['open', 'readFile', 'writeFile', 'rename', 'rm', 'unlink'];
const STEPS = 16;
export const SEQUENCES_PER_WORLD = 10;

/** A refusal is an answer. Any other error is a fault. */
function refusal(error) {
  if (!(error instanceof AppError)) throw error;
  return error.message;
}

/** Three computers, and what happens to them in a few sequences. Each sequence ends with all of them in step. */
class World {
  network = new Network();
  ledger = new Ledger();
  steps = [];
  /** The computer that is switched off until the sequence ends. */
  away = null;

  constructor(seed, tally, blank) {
    Object.assign(this, { dice: diceOf(seed), tally, blank });
  }

  note(computer, what, detail = '') {
    this.steps.push(`${computer?.name ?? '-'} ${what} ${detail}`);
    this.tally.set(what, (this.tally.get(what) ?? 0) + 1);
  }

  #begin(computer, { name, input: inputOf }) {
    const input = inputOf(choicesAt(computer, this.dice, this.ledger));
    const watched = this.ledger.watch(computer, name);
    const step = this.steps.push(`${computer.name} ${name} ${JSON.stringify(input)}`) - 1;
    const done = (result) => {
      watched();
      this.steps[step] += ` → ${[result].flat()[0]?.id ?? ''}`;
      this.tally.set(name, (this.tally.get(name) ?? 0) + 1);
    };
    const refused = (error) => (this.steps[step] += ` refused: ${refusal(error).slice(0, 50)}`);
    return { input, done, refused };
  }

  async command(computer, command = this.dice.of(COMMANDS)) {
    const { input, done, refused } = this.#begin(computer, command);
    await computer.call(command.name, input).then(done, refused);
  }

  /** A round may fail only while the service has left its folder in disorder. */
  async round(computer) {
    const { service } = this.network;
    const step = this.steps.push(`${computer.name} round`) - 1;
    try {
      this.steps[step] += ` ${JSON.stringify(await computer.call('sync.run'))}`;
    } catch (error) {
      if (service.pending(computer.place).length === 0 || !/waiting for|arrive/.test(error.message))
        throw error;
      this.steps[step] += ' waits for files';
    }
    service.upload(computer.place);
  }

  async fullRound(computer) {
    this.network.service.deliverAll(computer.place);
    await this.round(computer);
  }

  async commandDuringRound(computer) {
    let writes = this.dice.below(4);
    computer.beforeWrite = () => {
      if (writes-- !== 0) return;
      this.note(computer, 'during the round');
      const command = this.dice.of(WRITES);
      const { input, done, refused } = this.#begin(computer, command);
      try {
        done(computer.run(command.name, input));
      } catch (error) {
        refused(error);
      }
    };
    await this.fullRound(computer);
    computer.beforeWrite = null;
  }

  /** From some point of the round on, nothing more reaches the store or the place. */
  async killedRound(computer) {
    this.network.service.deliverAll(computer.place);
    const survives = this.dice.below(12);
    let calls = 0;
    const mayGoOn = () => {
      if (calls++ >= survives) throw new Error('Killed');
    };
    const guarded =
      (original) =>
      async (path, ...rest) => {
        if (String(path).startsWith(computer.place)) mayGoOn();
        return original(path, ...rest);
      };
    const restore = replace(fs, Object.fromEntries(FILE_CALLS.map((name) => [name, guarded(fs[name])])));
    computer.beforeWrite = mayGoOn;
    try {
      await computer.call('sync.run');
    } catch (error) {
      if (calls <= survives) throw error;
    } finally {
      restore();
      computer.beforeWrite = null;
    }
    this.note(computer, calls > survives ? 'killed' : 'round', `after ${survives} calls`);
    await computer.reopen();
    this.network.service.upload(computer.place);
  }

  /** Delivers some of what is due, in any order and in any state. */
  async badDelivery(computer) {
    const { dice, network } = this;
    const { service } = network;
    const { place } = computer;
    for (const name of dice.shuffled(service.pending(place))) {
      const ways = service.live.has(name)
        ? ['late', 'whole', 'truncated', 'placeholder']
        : ['late', 'deleted'];
      const way = dice.of(ways);
      this.note(computer, way, name);
      if (way === 'truncated') service.deliverTruncated(place, name, dice.of([0, 0.1, 0.5, 0.99]));
      else if (way === 'placeholder') service.leavePlaceholder(place, name);
      else if (way !== 'late') service.deliver(place, name);
    }
    await this.round(computer);
  }

  mishap(computer) {
    const { dice } = this;
    const { service } = this.network;
    const name = dice.of([...service.contents.keys()]);
    const way = !service.live.has(name) ? 'twice' : dice.of(['conflict copy', 'evicted']);
    this.note(computer, way, name);
    if (way === 'twice') service.revive(name);
    else if (way === 'evicted') service.leavePlaceholder(computer.place, name);
    else service.addConflictCopy(name, dice.below(3));
  }

  wrongClock(computer) {
    computer.skew = this.dice.of(SKEWS);
    this.note(computer, 'clock', `${computer.skew / DAY} days off`);
  }

  /** The others clean up as their daily jobs would, and compact the place. */
  async yearAway(computer) {
    this.note(computer, 'away for a year');
    this.away = computer;
    for (const days of [180, 183, 2]) {
      this.network.now += days * DAY;
      const other = this.dice.of(this.present());
      const watched = this.ledger.watch(other, 'trash.empty');
      await other.call('trash.collect', {}, 'system');
      await other.call('trash.empty', { expiredOnly: true }, 'system');
      watched();
      await this.fullRound(other);
    }
  }

  async copy(computer) {
    if (this.network.computers.length > ZONES.length) return;
    this.note(computer, 'copied');
    await this.network.copy(computer);
  }

  async newerVersion(computer) {
    const sql = `SELECT uid FROM sync_records WHERE "table" = 'items' AND document IS NOT NULL ORDER BY uid`;
    const record = this.dice.of(computer.store.all(sql));
    if (!record) return;
    this.note(computer, 'newer version', record.uid);
    this.network.service.deliverAll(computer.place);
    await writeAsNewerVersion(computer, record.uid, { colour: 'green' });
  }

  present = () => this.network.computers.filter((computer) => computer !== this.away);

  async step() {
    const { dice } = this;
    const computer = dice.of(this.present());
    this.network.now += dice.of([0, 1000, 60_000, 3_600_000, DAY / 4]);
    const roll = dice.below(200);
    if (roll < 130) await this.command(computer);
    else if (roll < 164) await this.fullRound(computer);
    else if (roll < 178) await this.badDelivery(computer);
    else if (roll < 186) await this.commandDuringRound(computer);
    else if (roll < 190) await this.killedRound(computer);
    else if (roll < 195) this.mishap(computer);
    else if (roll < 197) this.wrongClock(computer);
    else if (roll < 198) await this.newerVersion(computer);
    else if (roll < 199) await this.copy(computer);
    else if (!this.away) await this.yearAway(computer);
  }

  async begin() {
    const { network, dice } = this;
    for (const [name, text] of Object.entries(IMPORTED)) writeFileSync(join(network.root, name), text);
    for (const zone of ZONES) {
      const computer = await network.add(zone);
      for (let count = dice.below(3); count > 0; count--)
        await this.command(computer, dice.of(COMMANDS.slice(0, 5)));
      this.note(computer, 'connects');
      await network.join(computer);
    }
  }

  async sequence() {
    const { network, dice } = this;
    for (let step = 0; step < STEPS; step++) await this.step();
    this.note(null, 'settle');
    this.away = null;
    await network.settle();
    const computer = dice.of(network.computers);
    this.ledger.check(computer);
    await this.expectExportImports(computer);
  }

  async expectExportImports(computer) {
    const path = join(this.network.root, 'export.json');
    await computer.call('export.json', { path });
    const { warnings, counts } = await this.blank.call('import.preview', { path });
    // An export leaves out a wait for what Trash has deleted, with or without sync.
    const problems = warnings.filter((warning) => !warning.includes('no longer waits'));
    if (problems.length > 0) throw new Error(`The export does not import whole: ${problems.join(' ')}`);
    expect(counts.todos + counts.reminders + counts.workstreams).toBe(computer.store.count('items'));
  }

  /** Once the people have stopped, the computers may tidy the place, and then leave it alone for good. */
  async end() {
    const { network } = this;
    this.note(null, 'the people stop');
    const idle = async () => {
      network.now += 2 * DAY;
      await network.settle();
      return [...network.service.live].sort();
    };
    for (let days = 0; days < 3; days++) await idle();
    const files = [...network.service.live].sort();
    expect(await idle(), 'the files of an idle place').toEqual(files);
    for (const computer of network.computers) this.ledger.check(computer);
  }
}

/**
 * Runs the sequences of one seed. `tally` counts what happened, and `blank` is an empty Tend, into which exports
 * are read. A failure names the seed and the steps.
 */
export async function runWorld(seed, tally, blank) {
  const restore = seedRandomness(seed);
  const world = new World(seed, tally, blank);
  try {
    await world.begin();
    for (let sequence = 0; sequence < SEQUENCES_PER_WORLD; sequence++) await world.sequence();
    await world.end();
  } catch (error) {
    error.message += `\n\nTEND_SEED=${seed} repeats these steps:\n${world.steps.join('\n')}\n`;
    throw error;
  } finally {
    restore();
    await world.network.close();
  }
}
