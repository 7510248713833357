// `npm run package [-- TARGET...]`: makes this system's installers, and says which it could not make.
import { lstatSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from './lib/build.js';
import { main, SetupError } from './lib/processes.js';
import { root } from './lib/project.js';
import { stageApp } from './package/stage.js';
import { setUp } from './setup/index.js';

const USAGE = `Usage: npm run package [-- [--strict] [--quick] [--out FOLDER] [TARGET...]]
  --strict  fail unless every target is made, as naming targets does
  --quick   take dist/ as it is, and compress the tar.gz lightly`;
const OPTIONS = { strict: { type: 'boolean' }, quick: { type: 'boolean' }, out: { type: 'string' } };
const SYSTEMS = { mac: 'macOS', win: 'Windows', linux: 'Linux' };

function readArguments() {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch {
    throw new SetupError(USAGE);
  }
}

function bytesIn(path) {
  const found = lstatSync(path);
  if (!found.isDirectory()) return found.size;
  return readdirSync(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0);
}

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

function reasonFor(error) {
  const [line] = error.message.trim().split('\n');
  if (line.includes('homepage')) return 'it needs a `homepage` in package.json, or a clone from GitHub';
  return /ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|ENETUNREACH|fetch failed|Response code/.test(line)
    ? `electron-builder could not download its tools (${line})`
    : line;
}

await main(async () => {
  const { values: options, positionals: named } = readArguments();
  const electron = setUp();
  // Loaded late because set-up may have installed electron-builder a moment ago.
  const builder = await import('./package/builder.js');
  const { configuration, system } = builder;
  if (!system) throw new SetupError(`Tend has no package for ${process.platform}.`);
  const offered = configuration[system].target;
  const unknown = named.find((target) => !offered.includes(target));
  if (unknown) throw new SetupError(`${SYSTEMS[system]} makes ${offered.join(', ')}, and not ${unknown}.`);
  if (!options.quick) await build();

  const output = resolve(options.out ?? join(root, configuration.directories.output));
  const job = { electron, output, quick: options.quick, staged: mkdtempSync(join(tmpdir(), 'tend-app-')) };
  const report = [];
  const targets = named.length > 0 ? named : offered;
  let made = 0;
  try {
    stageApp(job.staged);
    const folder = await builder.packApp(job);
    const size = bytesIn(folder);
    const added = size - bytesIn(builder.electronFolder(electron));
    const version = builder.electronVersion(electron);
    report.push(`Made ${folder}: ${megabytes(size)}, ${megabytes(added)} over bare Electron ${version}`);
    for (const target of targets) {
      try {
        const file = await builder.packTarget(job, folder, target);
        report.push(`Made ${file}: ${megabytes(bytesIn(file))}`);
        made++;
      } catch (error) {
        report.push(`Did not make ${target}: ${reasonFor(error)}`);
      }
    }
  } finally {
    rmSync(job.staged, { recursive: true, force: true });
  }
  for (const [other, name] of Object.entries(SYSTEMS)) {
    if (other === system || named.length > 0) continue;
    report.push(`Did not make ${configuration[other].target.join(', ')}: that needs ${name}, for its keytar`);
  }
  console.log(`\n${report.join('\n')}`);
  return made >= (options.strict || named.length > 0 ? targets.length : 1) ? 0 : 1;
});
