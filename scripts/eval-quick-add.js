// Prints quick-add's accuracy and misses on each labelled set, or on the files given as arguments.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runnerImport } from 'vite';

const root = join(import.meta.dirname, '..');
const fixtures = join(root, 'tests/fixtures');

async function load(path) {
  return (await runnerImport(join(root, path), { root, logLevel: 'error' })).module;
}

const { readLine } = await load('src-shared/language/quick-add/read-line.ts');
const { momentAt } = await load('src-shared/time/moment.ts');
const options = { now: momentAt('2027-03-10T10:00:00-05:00', 'America/New_York'), locale: 'en-US' };

const given = process.argv.slice(2);
const bundled = readdirSync(fixtures).filter((name) => /^quick-add.*\.jsonl$/.test(name));

for (const file of given.length > 0 ? given : bundled.map((name) => join(fixtures, name))) {
  const rows = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((row) => JSON.parse(row));
  let wrongDates = 0;
  const misses = rows.flatMap((row) => {
    const reading = readLine(row.text, options);
    const got = { ...reading, repeats: reading.repeat !== null };
    if (got.due !== null && (got.due !== row.due || got.repeats !== row.repeats)) wrongDates++;
    const wrong = ['title', 'due', 'priority', 'repeats']
      .filter((field) => got[field] !== row[field])
      .map((field) => `${field} is ${JSON.stringify(got[field])}, not ${JSON.stringify(row[field])}`);
    return wrong.length > 0 ? `  ${row.text}\n    ${wrong.join('; ')}` : [];
  });
  const right = rows.length - misses.length;
  const share = (count) => `${count} (${((100 * count) / rows.length).toFixed(1)}%)`;
  console.log(
    `${basename(file)}: of ${rows.length}, ${share(right)} right, ${share(wrongDates)} with a wrong date`,
  );
  for (const miss of misses) console.log(miss);
}
