export interface Line {
  id: string;
  text: string;
}

/** Beyond this many comparisons, changed lines count as removed and added. */
const MOST_PAIRS = 10_000;
const ALIKE = 0.5;

function pairsIn(text: string): Set<string> {
  const plain = ` ${text.slice(0, 300).toLowerCase()} `;
  return new Set(Array.from({ length: plain.length - 1 }, (_, at) => plain.slice(at, at + 2)));
}

/** Returns a score from 0 to 1. A line that was only lengthened or shortened scores 1. */
function likeness(one: Set<string>, other: Set<string>): number {
  const shared = [...one].filter((pair) => other.has(pair)).length;
  return shared === Math.min(one.size, other.size) ? 1 : (2 * shared) / (one.size + other.size);
}

/**
 * For each text, the line that it was before: an equal one, or else a similar one that has gone from the
 * same place. Texts that `isKnown` are never taken for edits.
 */
export function traceLines(
  before: Line[],
  texts: string[],
  isKnown: (text: string) => boolean,
): (Line | undefined)[] {
  const byText = Map.groupBy(before.toReversed(), ({ text }) => text);
  const traced = texts.map((text) => byText.get(text)?.pop());
  const kept = new Set(traced);
  const placeOf = () => {
    let previous: Line | undefined;
    return (line: Line | undefined) => (previous = line && kept.has(line) ? line : previous);
  };
  const [oldPlace, newPlace] = [placeOf(), placeOf()];
  const gone = before.flatMap((line) => {
    const place = oldPlace(line);
    return kept.has(line) ? [] : [{ line, place, pairs: pairsIn(line.text) }];
  });
  const come = texts.flatMap((text, at) => {
    const place = newPlace(traced[at]);
    return traced[at] || isKnown(text) ? [] : [{ at, place, pairs: pairsIn(text) }];
  });
  if (gone.length * come.length > MOST_PAIRS) return traced;
  const candidates = gone
    .flatMap(({ line, place, pairs }) =>
      come
        .filter((each) => each.place === place)
        .map((each) => ({ line, at: each.at, score: likeness(pairs, each.pairs) })),
    )
    .filter(({ score }) => score >= ALIKE)
    .sort((a, b) => b.score - a.score);
  for (const { line, at } of candidates) {
    if (traced[at] || kept.has(line)) continue;
    traced[at] = line;
    kept.add(line);
  }
  return traced;
}
