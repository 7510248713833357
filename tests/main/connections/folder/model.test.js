// Two data folders, an editor with stale buffers and real git act in a seeded random order, and the folder's
// promises are checked throughout. TEND_MODEL_SEEDS=1-200 runs other seeds. A failure prints its story.
import { expect, test } from 'vitest';
import { editorSteps } from '../../../support/folder-model/editor-steps.js';
import { gitSteps, makeSideBranch } from '../../../support/folder-model/git-steps.js';
import { Ledger } from '../../../support/folder-model/ledger.js';
import { sync, tendSteps } from '../../../support/folder-model/tend-steps.js';
import { openWorld } from '../../../support/folder-model/world.js';

const [FIRST, LAST = FIRST] = (process.env.TEND_MODEL_SEEDS ?? '1-3').split('-').map(Number);
const SEEDS = Array.from({ length: LAST - FIRST + 1 }, (_, at) => FIRST + at);
const STEPS = 40;
/** A conflict takes up to two rounds to reach both computers. This allows three in a row, and the quiet round. */
const MOST_ROUNDS = 8;

const ACTIONS = { sync, ...tendSteps, ...editorSteps, ...gitSteps };
const WEIGHTS = {
  sync: 12,
  saveBuffer: 6,
  comeBack: 6,
  openBuffer: 3,
  exchange: 4,
  addTodo: 2,
  addItem: 2,
  close: 2,
  reword: 2,
  addNote: 2,
};

async function play(world, story) {
  const { computers, places, ledger, pick, remote } = world;
  const [first, second] = computers;
  async function step(name, computer) {
    const told = await ACTIONS[name](world, computer);
    if (told) story.push(`${computer.name} ${told}`);
    ledger.checkNow(computer);
    return told;
  }

  first.run('lists.create', { name: 'shop' });
  for (const name of ['addTodo', 'addTodo', 'addNote', 'addItem', 'addItem', 'addItem'])
    await step(name, first);
  await first.call('folder.choose', { path: first.place.root });
  for (const computer of computers) await step('exchange', computer);
  // The second computer may come with a TODO-1 of its own.
  if (pick([true, false])) await step('addTodo', second);
  await second.call('folder.choose', { path: second.place.root });
  for (const place of places) {
    place.commitAll();
    makeSideBranch(place);
    place.git('branch', '--force', '--track', 'team-docs', 'origin/team-docs');
  }
  for (const computer of computers) await computer.call('folder.git', { on: pick([true, false]) });
  for (const computer of computers) await computer.call('folder.push');
  const otherBranches = () =>
    [remote, ...places.map(({ git }) => git)].map((git) =>
      git('for-each-ref', 'refs/heads')
        .split('\n')
        .filter((line) => !line.endsWith('/main')),
    );
  const untouched = otherBranches();

  const deck = Object.keys(ACTIONS)
    .filter((name) => name !== 'exchange' || places.length > 1)
    .flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name));
  for (let taken = 0; taken < STEPS;) if (await step(pick(deck), pick(computers))) taken++;

  story.push('The people stop, and only pass the files on.');
  const round =
    places.length > 1 ? ['comeBack', 'sync', 'exchange', 'comeBack', 'sync'] : ['comeBack', 'sync'];
  const state = () => [
    places.map(({ files }) => files()),
    computers.map(({ journal }) => journal()),
    remote('for-each-ref'),
  ];
  let [before, after] = [null, state()];
  for (let count = 0; count < MOST_ROUNDS && JSON.stringify(before) !== JSON.stringify(after); count++) {
    for (const computer of computers) for (const name of round) await step(name, computer);
    [before, after] = [after, state()];
  }
  expect(after, 'Writing stops').toEqual(before);
  expect(otherBranches(), 'Nothing reaches another branch').toEqual(untouched);
  ledger.checkSettled(computers);
}

test.each(SEEDS.flatMap((seed) => ['one folder', 'git'].map((sharing) => [sharing, seed])))(
  'the promises hold for two computers that share %s (seed %i)',
  async (sharing, seed) => {
    const world = { ...(await openWorld(seed, sharing)), ledger: new Ledger() };
    const story = [];
    await play(world, story).catch((error) => {
      const held = world.computers.flatMap((computer) =>
        [...computer.records(), ...computer.proposals()].map(
          (each) => `${computer.name} has ${Object.values(each).filter(Boolean).join(' · ')}`,
        ),
      );
      error.message += `\n${[...story, ...held].join('\n')}`;
      throw error;
    });
  },
);
