// A workstream's list is also edited as lines without ids: in its file, and as a checklist.
import { longestRun } from '../../../src-shared/records/order-keys';
import type { ListLine } from '../../../src-shared/rules/list-lines';
import { oneLine } from '../../../src-shared/text';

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
  words: Set<string>;
}

/** The lines without a partner, by their sort and by the old place of the nearest paired line above them. */
function gapsOf(lines: ListLine[], oldPlace: (at: number) => number | undefined): Map<string, Unpaired[]> {
  let above = -1;
  const unpaired = lines.flatMap((line, at) => {
    above = oldPlace(at) ?? above;
    if (oldPlace(at) !== undefined) return [];
    const words = new Set(line.title.toLowerCase().match(/[\p{L}\p{N}]+/gu));
    return { ...line, at, words, gap: `${above} ${Boolean(line.isHeading)}` };
  });
  return Map.groupBy(unpaired, ({ gap }) => gap);
}

/** The share of their words that two lines have in common. */
function likeness(a: Unpaired, b: Unpaired): number {
  const shared = [...a.words].filter((word) => b.words.has(word)).length;
  return shared / (a.words.size + b.words.size - shared || 1);
}

const ALIKE = 0.5;
/** Beyond this many comparisons, a stretch of lines counts as rewritten and not as reworded. */
const MOST_COMPARED = 10_000;

/**
 * Also pairs the lines that were reworded where they stand: those that keep most of their words, and then the
 * rest if as many came as went. A ticked line that gives way to a different open one was replaced, not reworded.
 */
export function pairLines(old: ListLine[], next: ListLine[], known?: Pairs): Pairs {
  const pairs = pairByTitle(old, next, known);
  const taken = new Set(pairs);
  const gone = gapsOf(old, (at) => (taken.has(at) ? at : undefined));
  for (const [gap, came] of gapsOf(next, (at) => pairs[at])) {
    const went = new Set(gone.get(gap));
    if (went.size * came.length > MOST_COMPARED) continue;
    const alike = came
      .flatMap((line) => [...went].map((was) => ({ line, was, score: likeness(line, was) })))
      .filter(({ score }) => score >= ALIKE)
      .sort((a, b) => b.score - a.score);
    for (const { line, was } of alike)
      if (pairs[line.at] === undefined && went.delete(was)) pairs[line.at] = was.at;
    const rest = came.filter(({ at }) => pairs[at] === undefined);
    if (rest.length !== went.size) continue;
    [...went].forEach((was, place) => {
      const line = rest[place];
      if (line && (line.done || !was.done)) pairs[line.at] = was.at;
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
