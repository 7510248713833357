import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { root, sandboxFlags } from '../../../scripts/lib/project.js';
import { newFolder, plainEnv } from './tasks.js';

const here = join(root, 'tests', 'bench', 'support');

function family(pid) {
  const children = readdirSync(`/proc/${pid}/task`).flatMap((thread) =>
    readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').split(' ').filter(Boolean),
  );
  return [pid, ...children.flatMap(family)];
}

const sum = (pid, read) => family(pid).reduce((total, each) => total + read(each), 0);

/** Starts Tend with the popover showing, and resolves once that is painted. */
export async function launch(env, app = root) {
  const started = Date.now();
  const child = spawn(
    process.execPath,
    ['-r', join(here, 'probe.cjs'), app, ...sandboxFlags, '--show=today'],
    {
      env: { ...plainEnv, ...env },
      stdio: ['pipe', 'pipe', 'ignore'],
    },
  );
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function ask(...order) {
    child.stdin.write(`${JSON.stringify(order)}\n`);
    for (let line; !(line = await lines.next()).done;) {
      if (!line.value.startsWith('probe ')) continue;
      const { value, error } = JSON.parse(line.value.slice(6));
      if (error) throw new Error(`${order[0]}: ${JSON.stringify(error)}`);
      return value;
    }
    throw new Error('The app ended.');
  }
  const inPage = (surface, work, ...args) => ask('page', surface, `(${work})(...${JSON.stringify(args)})`);
  return {
    launchMs: (await ask('painted')) - started,
    ask,
    inPage,
    async call(name, input = {}) {
      const reply = await inPage('today', (name, input) => window.tend.call(name, input), name, input);
      if (!reply.ok) throw new Error(reply.error.message);
      return reply.value;
    },
    megabytes: () =>
      sum(
        child.pid,
        (pid) => Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]) / 1024,
      ),
    cpuMs: () =>
      sum(child.pid, (pid) => {
        const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11);
        return (Number(user) + Number(system)) * 10;
      }),
    async quit() {
      child.stdin.write('["quit"]\n');
      await once(child, 'exit');
    },
  };
}

const emptyHome = newFolder();

/** Starts the peer: an Electron app with only a tray and one window. */
export const launchEmpty = () => launch({ TEND_HOME: emptyHome }, join(here, 'empty-app'));
