// What a person does with git, and with the folder's drive.
import { mkdirSync, renameSync, rmdirSync, writeFileSync } from 'node:fs';
import { LIST } from './world.js';

/** Makes the branch `side`, whose edits must never reach Tend, because no merge of it is ever finished. */
export function makeSideBranch(place) {
  place.git('checkout', '-b', 'side');
  writeFileSync(place.path(LIST), place.read(LIST).replace(/^- .*/m, '- Stray'));
  writeFileSync(place.path('TODO.md'), place.read('TODO.md').replaceAll(/\| \|$/gm, '| 2027-03-01 |'));
  place.commitAll();
  place.git('checkout', 'main');
}

/** Each begins a state in which Tend must keep still, and is followed by what ends it. */
const DETOURS = [
  ['checkout team-docs', 'checkout main'],
  ['checkout side', 'checkout main'],
  ['checkout main~', 'checkout main'],
  ['merge --no-ff --no-commit side', 'merge --abort'],
  ['rebase --exec false --onto side team-docs', 'rebase --abort'],
  ['bisect start main team-docs', 'bisect reset'],
];

function detour({ pick }, { place }) {
  if (place.comeBack || place.unseen) return;
  const [begin, end] = pick(DETOURS);
  place.commitAll();
  place.git.tries(...begin.split(' '));
  place.comeBack = () => place.git(...end.split(' '));
  return `runs git ${begin}`;
}

function unmount(_world, { place }) {
  if (place.comeBack) return;
  const drive = `${place.root}.drive`;
  renameSync(place.root, drive);
  mkdirSync(place.root);
  place.comeBack = () => {
    rmdirSync(place.root);
    renameSync(drive, place.root);
  };
  return 'unmounts the folder';
}

function comeBack(_world, { place }) {
  if (!place.comeBack) return;
  place.comeBack();
  place.comeBack = null;
  return 'brings the folder back';
}

export const gitSteps = { detour, unmount, comeBack };
