// Runs the unpacked Radicale and Cyrus on loopback. Each gives its first account as `{url, user, password}`,
// with `stop`, and with `newAccount`, which gives another one that is empty.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureUnpacked } from '../setup/unpacked.js';
import { capture, SetupError } from './processes.js';
import { freePort, libraryPath, runServer, systemUser } from './test-server.js';

const PASSWORD = 'correct-horse';
const CYRUS_PACKAGES = ['cyrus-common', 'cyrus-imapd', 'cyrus-caldav', 'sasl2-bin'];
/** Cyrus looks for these in one folder, so they are unpacked even where the system has one of them. */
const SASL_PLUGINS = ['libsasl2-modules', 'libsasl2-modules-db'];

/** The command and the environment that run one of the Python programs which are unpacked in `folder`. */
export function pythonProgram(folder, name) {
  const own = join(folder, 'usr/bin/python3');
  return {
    command: [existsSync(own) ? own : '/usr/bin/python3', join(folder, 'usr/bin', name)],
    env: {
      PYTHONPATH: join(folder, 'usr/lib/python3/dist-packages'),
      LD_LIBRARY_PATH: libraryPath(folder),
      LC_ALL: 'C.UTF-8',
    },
  };
}

async function withAccounts(port, stop, addUser) {
  async function newAccount() {
    const user = `user${randomUUID().slice(0, 8)}`;
    await addUser(user);
    return { url: `http://127.0.0.1:${port}/`, user, password: PASSWORD };
  }
  try {
    return { ...(await newAccount()), newAccount, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

const radicaleConfiguration = (folder, port) => `
[server]
hosts = 127.0.0.1:${port}
[auth]
type = htpasswd
htpasswd_filename = ${folder}/users
htpasswd_encryption = plain
delay = 0
[storage]
filesystem_folder = ${folder}/collections
`;

export async function startRadicale() {
  const { command, env } = pythonProgram(ensureUnpacked('Radicale', ['radicale']), 'radicale');
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'radicale-')), await freePort()];
  writeFileSync(join(folder, 'config'), radicaleConfiguration(folder, port));
  writeFileSync(join(folder, 'users'), '');
  const failure = 'Radicale did not start.';
  const stop = await runServer({ command: [...command, '--config', 'config'], folder, env, port, failure });
  return withAccounts(port, stop, (user) => appendFileSync(join(folder, 'users'), `${user}:${PASSWORD}\n`));
}

const cyrusConfiguration = (folder, user) => `
configdirectory: ${folder}/state
defaultpartition: default
partition-default: ${folder}/mail
sievedir: ${folder}/sieve
temp_path: ${folder}/tmp
cyrus_user: ${user.name}
servername: localhost
httpmodules: caldav
allowplaintext: yes
autocreate_quota: 0
failedloginpause: 0
skiplist_unsafe: yes
sasl_mech_list: PLAIN
sasl_pwcheck_method: auxprop
sasl_auxprop_plugin: sasldb
sasl_sasldb_path: ${folder}/users
`;

const cyrusServices = (programs, file, port, imapPort) => `
START {
  recover cmd="${programs}/ctl_cyrusdb -C ${file} -r"
}
SERVICES {
  http cmd="${programs}/httpd -C ${file}" listen="127.0.0.1:${port}" proto="tcp4"
  imap cmd="${programs}/imapd -C ${file}" listen="127.0.0.1:${imapPort}" proto="tcp4"
}
`;

/** Cyrus keeps calendars in a user's mailbox, which it makes at the first IMAP sign-in. */
async function makeMailbox(imapPort, user) {
  const socket = connect(imapPort, '127.0.0.1').resume();
  socket.write(`a LOGIN ${user} ${PASSWORD}\r\nb SELECT INBOX\r\nc LOGOUT\r\n`);
  await once(socket, 'close');
}

export async function startCyrus() {
  // The path of a socket has to be short, and the user `nobody` may not be let into the checkout or TMPDIR.
  const folder = mkdtempSync('/tmp/cyrus-');
  const unpacked = ensureUnpacked('Cyrus', [...CYRUS_PACKAGES, ...SASL_PLUGINS]);
  cpSync(unpacked, folder, { recursive: true, verbatimSymlinks: true });
  for (const name of ['state/db', 'state/socket', 'mail', 'sieve', 'tmp'])
    mkdirSync(join(folder, name), { recursive: true });
  const [user, port, imapPort] = [systemUser(), await freePort(), await freePort()];
  const [programs, file] = [join(folder, 'usr/lib/cyrus/bin'), join(folder, 'imapd.conf')];
  writeFileSync(file, cyrusConfiguration(folder, user));
  writeFileSync(join(folder, 'cyrus.conf'), cyrusServices(programs, file, port, imapPort));
  const libraries = libraryPath(folder);
  const env = { LD_LIBRARY_PATH: libraries, SASL_PATH: libraries.replace(/(?=:|$)/g, '/sasl2') };

  function setPassword(name) {
    const args = ['-p', '-c', '-f', join(folder, 'users'), '-u', 'localhost', name];
    const options = { env, input: PASSWORD, stdio: 'pipe' };
    const { ok, stderr } = capture(join(folder, 'usr/sbin/saslpasswd2'), args, options);
    if (!ok) throw new SetupError(`Cyrus could not add a user.\n${stderr}`);
  }
  // This makes the file of users before the folder is given to the server's user.
  setPassword('first');
  const stop = await runServer({
    command: [
      join(programs, 'master'),
      '-C',
      file,
      '-M',
      join(folder, 'cyrus.conf'),
      '-p',
      join(folder, 'pid'),
    ],
    folder,
    env,
    user,
    port: imapPort,
    greets: true,
    failure: 'Cyrus did not start.',
  });
  return withAccounts(port, stop, (name) => {
    setPassword(name);
    return makeMailbox(imapPort, name);
  });
}
