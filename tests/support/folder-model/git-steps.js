// What a person does with git, and with the folder's drive.
import { existsSync, mkdirSync, readFileSync, renameSync, rmdirSync, writeFileSync } from 'node:fs';
import { namesIn } from './ledger.js';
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

/** Whoever keeps both sides of a conflict may put a closed line back, or keep two versions of one line. */
function keepBothSides({ ledger }, path) {
  const text = readFileSync(path, 'utf8');
  for (const [, ours, theirs] of text.matchAll(/^<{7} .*\n([^]*?)^={7}\n([^]*?)^>{7} /gm)) {
    ledger.note('reopen', ours + theirs);
    ledger.note(
      'double',
      namesIn(ours)
        .filter((name) => namesIn(theirs).includes(name))
        .join(' '),
    );
  }
  writeFileSync(path, text.replaceAll(/^(?:<{7} .*|={7}|>{7} .*)\n/gm, ''));
}

function resolve(world, { git, path }, how) {
  for (const name of git('diff', '--name-only', '--diff-filter=U').split('\n').filter(Boolean)) {
    const file = path(name.slice('notes/'.length));
    if (how === 'both' && existsSync(file)) keepBothSides(world, file);
    else git.tries('checkout', `--${how}`, '--', name);
  }
  git('add', '--all');
}

/** Commits, pulls and pushes. A conflict stays open until the person comes back to it. */
function exchange(world, { place }) {
  if (place.comeBack || place.unseen) return;
  const { git } = place;
  const [way, how] = [world.pick(['merge', 'rebase']), world.pick(['both', 'ours', 'theirs'])];
  place.commitAll();
  if (git.tries('pull', way === 'merge' ? '--no-rebase' : '--rebase')) {
    git('push');
    return 'pulls and pushes';
  }
  place.comeBack = () => {
    do resolve(world, place, how);
    while (!git.tries(way, '--continue') && git('diff', '--name-only', '--diff-filter=U') !== '');
    git.tries('push');
  };
  return `pulls with a ${way}, and will resolve its conflict with ${how}`;
}

export const gitSteps = { detour, unmount, comeBack, exchange };
