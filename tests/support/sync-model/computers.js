import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Encrypter } from 'age-encryption';
import pLimit from 'p-limit';
import { openApp } from '../../../src-main/app';
import { updateSyncState } from '../../../src-main/connections/sync/state';
import { readSettings } from '../../../src-main/kernel/records/settings';
import { SETTING_SCOPES } from '../../../src-shared/records/settings';
import { momentAt } from '../../../src-shared/time/moment';
import { replace } from './chance.js';
import { Service } from './service.js';

export const PASSPHRASE = 'seven quiet herons fish at dawn';
export const DAY = 86_400_000;
const MOST_PASSES = 8;

/** A key file that is made meanwhile opens in a millisecond instead of a second. */
async function withCheapKey(work) {
  const { setPassphrase, setScryptWorkFactor } = Encrypter.prototype;
  const restore = replace(Encrypter.prototype, {
    setScryptWorkFactor() {},
    setPassphrase(passphrase) {
      setPassphrase.call(this, passphrase);
      setScryptWorkFactor.call(this, 2);
    },
  });
  try {
    return await work();
  } finally {
    restore();
  }
}

/** The real core on a real store, with its own zone, its own clock and its own copy of the place. */
class Computer {
  /** How far its clock is wrong, in milliseconds. */
  skew = 0;
  /** Runs before each of its writes to the store. */
  beforeWrite = null;

  constructor(network, name, zone) {
    Object.assign(this, { network, name, zone });
    this.home = join(network.root, name, 'home');
    this.place = join(network.root, name, 'place');
    network.service.addFolder(this.place);
  }

  async open() {
    const oneAtATime = pLimit(1);
    this.core = await openApp({
      home: this.home,
      env: { TEND_HOME: this.home, TEND_SYNC_PASSPHRASE: PASSPHRASE },
      clock: () => momentAt(this.network.now + this.skew, this.zone),
      gate: (work) => oneAtATime(() => (this.beforeWrite?.(), work())),
    });
    this.store = this.core.store;
    this.store.db.pragma('synchronous = OFF');
  }

  /** Starts again as after a kill, in which nothing is done on the way out. */
  async reopen() {
    this.store.db.close();
    await this.open();
  }

  run = (name, input = {}, actor = 'user') => this.core.runNow(name, input, actor);
  call = (name, input = {}, actor = 'user') => this.core.call(name, input, actor);
  get = (id) => this.run('items.get', { id }).item;
  add = (description, fields = {}) => this.run('items.add', { description, ...fields }).id;
  titles = () =>
    this.store
      .all('SELECT description FROM items WHERE trashed_at IS NULL ORDER BY 1')
      .map(({ description }) => description);

  /** The proposals that hold a value which lost to another computer's. */
  lostValues = () =>
    this.store
      .all(`SELECT id, command FROM proposals WHERE source = 'sync' AND status = 'pending' ORDER BY uid`)
      .map(({ id, command }) => ({ id: `PROP-${id}`, value: JSON.parse(command).input.value }));

  connect = (input) => withCheapKey(() => this.call('sync.connect', { place: this.place, ...input }));

  /** Takes all that the service has, runs a round, and uploads. */
  async sync() {
    this.network.service.exchange([this.place]);
    const counts = await this.call('sync.run');
    this.network.service.upload(this.place);
    return counts;
  }
}

const without = (row, ...columns) =>
  Object.fromEntries(Object.entries(row).filter(([column]) => !columns.includes(column)));

/** What must be the same on every computer. */
export function sharedRows({ store }) {
  // A change that is undone before it is sent moves only this computer's `updated_at`.
  const rows = (table, where = 'true') =>
    store.all(`SELECT * FROM ${table} WHERE ${where} ORDER BY uid`).map((row) => without(row, 'updated_at'));
  const followsZone = ({ repeat }) => repeat?.includes('"zone"');
  return {
    items: rows('items').map((row) =>
      without(row, 'id', 'observed', ...(followsZone(row) ? ['due', 'due_key'] : [])),
    ),
    lists: rows('lists'),
    list_items: rows('list_items'),
    messages: rows('messages'),
    priority_notes: rows('priority_notes'),
    logbook: rows('logbook').map((row) => without(row, 'id')),
    log: rows('log').map((row) => without(row, 'id')),
    proposals: rows(
      'proposals',
      `status IN ('approved', 'rejected') OR (source = 'sync' AND status = 'pending')`,
    ).map((row) =>
      without(row, 'id', 'basis', ...(row.source === 'sync' ? [] : ['title', 'why', 'command'])),
    ),
    settings: Object.entries(readSettings(store))
      .filter(([id]) => SETTING_SCOPES[id] === 'shared')
      .map(([id, value]) => ({ id, value: JSON.stringify(value) })),
  };
}

function differences(one, other) {
  return Object.keys(one).flatMap((table) => {
    const pairs = Map.groupBy([...one[table], ...other[table]], (row) => row.uid ?? row.id);
    return [...pairs].flatMap(([key, [first, second]]) => {
      if (!second)
        return `${table}: ${one[table].includes(first) ? 'only A has' : 'A lacks'} ${JSON.stringify(first)}`;
      return Object.keys(first)
        .filter((column) => first[column] !== second[column])
        .map(
          (column) =>
            `${table}.${column} of ${first.public_id ?? key}: ${first[column]} and ${second[column]}`,
        );
    });
  });
}

/** Computers with a sync service between them. The time begins as `openTestApp`'s does. */
export class Network {
  root = mkdtempSync(join(tmpdir(), 'tend-'));
  service = new Service();
  computers = [];
  now = Date.parse('2027-03-10T15:00:00Z');

  #next(zone) {
    const computer = new Computer(this, 'ABCDEFGH'[this.computers.length], zone);
    this.computers.push(computer);
    return computer;
  }

  /** It is not connected yet. */
  async add(zone = 'America/New_York') {
    const computer = this.#next(zone);
    await computer.open();
    return computer;
  }

  async join(computer) {
    this.service.exchange();
    const result = await computer.connect();
    this.service.exchange();
    return result;
  }

  /** Copies a data folder and its place to a new computer, as a migration tool does. */
  async copy(original) {
    const copy = this.#next(original.zone);
    await original.core.close();
    cpSync(original.home, copy.home, { recursive: true });
    await original.open();
    await copy.open();
    this.service.exchange([original.place, copy.place]);
    // On a real computer the place would have the same path.
    await copy.core.bookkeep((store) => updateSyncState(store, { place: copy.place }));
    return copy;
  }

  /** Runs rounds until none writes, which must happen soon, and expects all computers to agree. */
  async settle() {
    this.service.exchange();
    for (let passes = 0, quiet = 0; quiet < this.computers.length; passes++) {
      if (passes === MOST_PASSES) throw new Error('The computers never stop writing.');
      for (const computer of this.computers) {
        if (quiet === this.computers.length) break;
        this.service.deliverAll(computer.place);
        computer.run('items.followZones', {}, 'system');
        await computer.call('sync.run');
        quiet = this.service.upload(computer.place) > 0 ? 0 : quiet + 1;
      }
    }
    const [first, ...others] = this.computers.map(sharedRows);
    const differing = others.flatMap((other, at) =>
      differences(first, other).map((text) => `A and ${this.computers[at + 1].name} differ in ${text}`),
    );
    if (differing.length > 0) throw new Error(differing.join('\n'));
  }

  async close() {
    for (const { core } of this.computers) await core?.close();
    rmSync(this.root, { recursive: true, force: true });
  }
}
