export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

export const rounded = (value) => Number(value.toPrecision(3));

export async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The median of each measure. They take turns, so that a slow moment of the machine falls on all alike. */
export async function sideBySide(runs, ...measures) {
  const samples = measures.map(() => []);
  for (let run = 0; run < runs; run++)
    for (const [at, measure] of measures.entries()) samples[at].push(await measure(run));
  return samples.map(median);
}

export const compared = (tend, peer) => ({
  Tend: rounded(tend),
  peer: rounded(peer),
  'Tend / peer': rounded(tend / peer),
});
