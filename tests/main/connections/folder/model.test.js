// Tend, an editor with stale buffers and real git act in a seeded random order, and the folder's
// promises are checked throughout. TEND_MODEL_SEEDS=1-200 runs other seeds. A failure prints its story.
import { expect, test } from 'vitest';
import { editorSteps } from '../../../support/folder-model/editor-steps.js';
import { gitSteps, makeSideBranch } from '../../../support/folder-model/git-steps.js';
import { Ledger } from '../../../support/folder-model/ledger.js';
import { sync, tendSteps } from '../../../support/folder-model/tend-steps.js';
import { openWorld } from '../../../support/folder-model/world.js';

const [FIRST, LAST = FIRST] = (process.env.TEND_MODEL_SEEDS ?? '1-4').split('-').map(Number);
const SEEDS = Array.from({ length: LAST - FIRST + 1 }, (_, at) => FIRST + at);
const STEPS = 40;

const ACTIONS = { sync, ...tendSteps, ...editorSteps, ...gitSteps };
const WEIGHTS = {
  sync: 12,
  saveBuffer: 6,
  comeBack: 6,
  openBuffer: 3,
  addTodo: 2,
  addItem: 2,
  close: 2,
  reword: 2,
  addNote: 2,
};

async function play(world, story) {
  const { computer, ledger, pick, remote } = world;
  const { place } = computer;
  async function step(name) {
    const told = await ACTIONS[name](world, computer);
    if (told) story.push(told);
    ledger.checkNow(computer);
    return told;
  }

  computer.run('lists.create', { name: 'shop' });
  for (const name of ['addTodo', 'addTodo', 'addNote', 'addItem', 'addItem', 'addItem']) await step(name);
  await computer.call('folder.choose', { path: place.root });
  place.commitAll();
  place.git('push');
  makeSideBranch(place);
  await computer.call('folder.git', { on: pick([true, false]) });
  await computer.call('folder.push');
  const otherBranches = () =>
    [remote, place.git].map((git) =>
      git('for-each-ref', 'refs/heads')
        .split('\n')
        .filter((line) => !line.endsWith('/main')),
    );
  const untouched = otherBranches();

  const deck = Object.keys(ACTIONS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name));
  for (let taken = 0; taken < STEPS;) if (await step(pick(deck))) taken++;

  story.push('The person stops.');
  for (const name of ['comeBack', 'sync']) await step(name);
  const state = () => [place.files(), computer.journal(), remote('for-each-ref')];
  const settled = state();
  await step('sync');
  expect(state(), 'Writing stops').toEqual(settled);
  expect(otherBranches(), 'Nothing reaches another branch').toEqual(untouched);
  ledger.checkSettled(computer);
}

test.each(SEEDS)('the folder’s promises hold (seed %i)', async (seed) => {
  const world = { ...(await openWorld(seed)), ledger: new Ledger() };
  const story = [];
  await play(world, story).catch((error) => {
    const held = [...world.computer.records(), ...world.computer.proposals()].map(
      (each) => `Tend has ${Object.values(each).filter(Boolean).join(' · ')}`,
    );
    error.message += `\n${[...story, ...held].join('\n')}`;
    throw error;
  });
});
