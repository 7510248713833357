// A workstream's list is also edited as lines without ids: in its file, and as a checklist.
import { longestRun } from '../../../src-shared/records/order-keys';
import type { ListLine } from '../../../src-shared/rules/list-lines';
import { oneLine } from '../../../src-shared/text';
import { isRelated, isWithin, likeness, wordsOf, type Word } from './likeness';

/** For each line of a new version, the place of the line that it was in the old one. */
export type Pairs = (number | undefined)[];

const nameOf = ({ isHeading, title }: ListLine) => `${isHeading ? '#' : '-'} ${oneLine(title).normalize()}`;

function namesWithHeadings(lines: ListLine[]): string[] {
  let heading = '';
  return lines.map((line) => (line.isHeading ? (heading = nameOf(line)) : `${heading}\n${nameOf(line)}`));
}

/** Pairs the lines that read the same. Of several with one title, those under the same heading come first. */
export function pairByTitle(old: ListLine[], next: ListLine[], known: Pairs = []): Pairs {
  return [namesWithHeadings, (lines: ListLine[]) => lines.map(nameOf)].reduce((pairs, namesOf) => {
    const [taken, oldNames] = [new Set(pairs), namesOf(old)];
    const free = Map.groupBy(
      [...old.keys()].filter((at) => !taken.has(at)),
      (at) => oldNames[at],
    );
    return namesOf(next).map((name, at) => pairs[at] ?? free.get(name)?.shift());
  }, known);
}

interface Unpaired extends ListLine {
  at: number;
  words: Word[];
}

/** The lines without a partner, by their sort and by the old place of the nearest paired line above them. */
function gapsOf(lines: ListLine[], oldPlace: (at: number) => number | undefined): Map<string, Unpaired[]> {
  let above = -1;
  const unpaired = lines.flatMap((line, at) => {
    above = oldPlace(at) ?? above;
    if (oldPlace(at) !== undefined) return [];
    return { ...line, at, words: wordsOf(line.title), gap: `${above} ${Boolean(line.isHeading)}` };
  });
  return Map.groupBy(unpaired, ({ gap }) => gap);
}

const ALIKE = 0.5;
/** A line that has also moved has only its words to be known by, so it must keep more of them. */
const ALIKE_WHEN_MOVED = 0.6;
/** Beyond this many comparisons, a stretch of lines counts as rewritten and not as reworded. */
const MOST_COMPARED = 10_000;

/** Adds to `pairs` the lines that `isSame` accepts, the most alike first, and takes their partners out of `went`. */
function pairAlike(
  pairs: Pairs,
  went: Set<Unpaired>,
  came: Unpaired[],
  isSame: (was: Unpaired, line: Unpaired, score: number) => boolean,
): void {
  if (went.size * came.length > MOST_COMPARED) return;
  const alike = came
    .flatMap((line) => [...went].map((was) => ({ line, was, score: likeness(line.words, was.words) })))
    .filter(({ was, line, score }) => isSame(was, line, score))
    .sort((a, b) => b.score - a.score);
  for (const { line, was } of alike)
    if (pairs[line.at] === undefined && went.delete(was)) pairs[line.at] = was.at;
}

function unpaired(old: ListLine[], next: ListLine[], pairs: Pairs) {
  const taken = new Set(pairs);
  return [gapsOf(old, (at) => (taken.has(at) ? at : undefined)), gapsOf(next, (at) => pairs[at])] as const;
}

/** Pairs by title, and then the lines anywhere that only gained, lost or respelled a few words. */
export function pairMoved(old: ListLine[], next: ListLine[], known?: Pairs): Pairs {
  const pairs = pairByTitle(old, next, known);
  const [went, came = []] = unpaired(old, next, pairs).map((gaps) => [...gaps.values()].flat());
  pairAlike(
    pairs,
    new Set(went),
    came,
    (was, line, score) =>
      score >= ALIKE_WHEN_MOVED &&
      !was.isHeading === !line.isHeading &&
      (line.done || !was.done) &&
      isWithin(was.words, line.words),
  );
  return pairs;
}

/**
 * Also pairs the lines that were reworded: those that keep most of their words, and then the rest of a stretch if
 * as many came as went. Of those, a ticked line that gives way to an open one was replaced, not reworded. So was
 * one that gives way to an unrelated title, unless `isBare` says that its title is all there is to it.
 */
export function pairLines(
  old: ListLine[],
  next: ListLine[],
  { known, isBare = () => true }: { known?: Pairs; isBare?: (oldPlace: number) => boolean } = {},
): Pairs {
  const byTitle = pairByTitle(old, next, known);
  const [gone, come] = unpaired(old, next, byTitle);
  for (const [gap, came] of come)
    pairAlike(byTitle, new Set(gone.get(gap)), came, (_was, _line, score) => score >= ALIKE);
  const pairs = pairMoved(old, next, byTitle);
  const taken = new Set(pairs);
  for (const [gap, came] of come) {
    const went = gone.get(gap)?.filter(({ at }) => !taken.has(at)) ?? [];
    const rest = came.filter(({ at }) => pairs[at] === undefined);
    if (rest.length !== went.length || rest.length ** 2 > MOST_COMPARED) continue;
    went.forEach((was, place) => {
      const line = rest[place];
      if (line && (line.done || !was.done) && (isRelated(was.words, line.words) || isBare(was.at)))
        pairs[line.at] = was.at;
    });
  }
  return pairs;
}

/** The places of the most paired lines that can be said not to have moved. */
export function unmoved(pairs: Pairs): Set<number> {
  const places = new Set<number>();
  for (let run = longestRun(pairs.map((at) => at ?? null)); run; run = run.before) places.add(run.at);
  return places;
}
