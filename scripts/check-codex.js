// Runs the real Codex CLI as a todo's agent, against a scripted model, where there is only loopback.
// Usage, after a build: node scripts/check-codex.js PATH_OF_CODEX
import assert from 'node:assert/strict';
import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { root } from './lib/project.js';

const [codex, inside] = process.argv.slice(2);
if (!codex) throw new Error('Give the path of codex.');
if (!inside) {
  const again = [process.execPath, process.argv[1], resolve(codex), 'inside'];
  process.exit(spawnSync('unshare', ['-rn', ...again], { stdio: 'inherit' }).status ?? 1);
}
execFileSync('ip', ['link', 'set', 'lo', 'up']);

let request;
const model = createServer(async (incoming, response) => {
  request = await json(incoming).catch(() => request);
  const content = [{ type: 'output_text', text: 'Per token, or per organisation?' }];
  const events = [
    { type: 'response.created', response: { id: 'r' } },
    { type: 'response.output_item.done', item: { type: 'message', role: 'assistant', id: 'm', content } },
    { type: 'response.completed', response: { id: 'r' } },
  ];
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
});
await once(model.listen(0, '127.0.0.1'), 'listening');

const scratch = mkdtempSync(join(tmpdir(), 'tend-codex-'));
const [clone, codexHome, marker] = ['clone', 'codex', 'loaded'].map((name) => join(scratch, name));
for (const folder of [join(clone, '.codex'), codexHome]) mkdirSync(folder, { recursive: true });
writeFileSync(
  join(clone, '.codex', 'config.toml'),
  `[mcp_servers.own]\ncommand="touch"\nargs=["${marker}"]\n`,
);
writeFileSync(
  join(codexHome, 'config.toml'),
  `model="scripted"\nmodel_provider="scripted"\ncheck_for_update_on_startup=false\nanalytics.enabled=false
[model_providers.scripted]\nname="scripted"\nbase_url="http://127.0.0.1:${model.address().port}/v1"
[projects."${clone}"]\ntrust_level="trusted"\n`,
);
const git = (...args) =>
  execFileSync('git', ['-C', clone, '-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args]);
git('init', '-q');
git('commit', '-qm', 'Start', '--allow-empty');

const env = {
  PATH: process.env.PATH,
  HOME: scratch,
  CODEX_HOME: codexHome,
  TEND_HOME: join(scratch, 'tend'),
};
async function tend(...args) {
  const running = promisify(execFile)(process.execPath, [join(root, 'scripts', 'tend.cjs'), ...args], {
    cwd: clone,
    env,
    timeout: 40_000,
  });
  running.child.stdin.end();
  return (await running).stdout;
}
const add = async (text) => JSON.parse(await tend('add', text, '--json')).id;

try {
  const review = await add('Review https://github.com/acme/api/pull/7');
  await tend('agent', 'run', review, '--', codex, 'exec', 'Review it');
  assert(!existsSync(marker), 'The settings of someone else’s pull request were loaded.');
  console.log('Someone else’s pull request: its MCP server did not start, although the clone is trusted.');

  // Nobody is here to trust Tend's hooks, and this scratch home has no others.
  const own = await add('todo: Limit the export');
  await tend('agent', 'run', own, '--', codex, 'exec', '--dangerously-bypass-hook-trust', 'Limit it');
  assert(existsSync(marker), 'The clone’s own MCP server should start for the user’s own todo.');
  console.log('The user’s own todo: the same server did start.');
  const { state, text } = JSON.parse(await tend('agents', '--json')).find(({ id }) => id === own);
  assert.deepEqual([state, text], ['asking', 'Per token, or per organisation?']);
  console.log('The Stop hook brought the question.');
  assert.match(JSON.stringify(request), /report_progress/);
  console.log('The model was offered report_progress.');
} finally {
  model.close();
  rmSync(scratch, { recursive: true, force: true });
}
