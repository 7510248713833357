// Runs two unpacked Syncthings that share one folder. They listen on loopback, and contact only each other.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureUnpacked } from '../setup/unpacked.js';
import { capture, SetupError } from './processes.js';
import { freePort } from './test-server.js';

const configuration = (own, devices) => `
<configuration version="36">
  <folder id="shared" path="${own.folder}" type="sendreceive" rescanIntervalS="1" fsWatcherEnabled="false">
    ${devices.map(({ id }) => `<device id="${id}"/>`).join('')}
    <minDiskFree unit="%">0</minDiskFree>
    <versioning type="trashcan"/>
  </folder>
  ${devices.map(({ id, port }) => `<device id="${id}"><address>tcp://127.0.0.1:${port}</address></device>`).join('')}
  <gui enabled="false"/>
  <options>
    <listenAddress>tcp://127.0.0.1:${own.port}</listenAddress>
    <globalAnnounceEnabled>false</globalAnnounceEnabled>
    <localAnnounceEnabled>false</localAnnounceEnabled>
    <relaysEnabled>false</relaysEnabled>
    <natEnabled>false</natEnabled>
    <stunKeepaliveStartS>0</stunKeepaliveStartS>
    <autoUpgradeIntervalH>0</autoUpgradeIntervalH>
    <urAccepted>-1</urAccepted>
    <crashReportingEnabled>false</crashReportingEnabled>
    <startBrowser>false</startBrowser>
    <setLowPriority>false</setLowPriority>
    <reconnectionIntervalS>5</reconnectionIntervalS>
    <minHomeDiskFree unit="%">0</minHomeDiskFree>
  </options>
</configuration>
`;

/** Gives `{folders, log, stop}`. Everything that they write is in `root`. */
export async function startSyncthings(root) {
  const program = join(ensureUnpacked('Syncthing', ['syncthing']), 'usr/bin/syncthing');
  const env = { HOME: root };
  const devices = [];
  for (const name of ['one', 'two']) {
    const [home, folder] = [join(root, `${name}-home`), join(root, name)];
    const made = capture(program, ['generate', `--home=${home}`, '--skip-port-probing'], { env });
    const id = /(?:[A-Z\d]{7}-){7}[A-Z\d]{7}/.exec(made.stdout + made.stderr)?.[0];
    if (!id) throw new SetupError(`Syncthing made no identity.\n${made.stderr}`);
    mkdirSync(folder);
    devices.push({ id, home, folder, port: await freePort() });
  }

  let log = '';
  const servers = [];
  async function stop() {
    for (const { server } of servers) if (server.exitCode === null) process.kill(-server.pid, 'SIGKILL');
    await Promise.all(servers.map(({ closed }) => closed));
  }
  for (const device of devices) {
    writeFileSync(join(device.home, 'config.xml'), configuration(device, devices));
    const options = [`--home=${device.home}`, '--no-browser', '--no-restart', '--no-upgrade'];
    const server = spawn(program, ['serve', ...options], { env, detached: true });
    const closed = once(server, 'close');
    servers.push({ server, closed });
    // Two that call each other in the same moment drop both calls, so the second waits for the first.
    const listening = new Promise((resolve) => {
      let own = '';
      for (const stream of [server.stdout, server.stderr])
        stream.on('data', (text) => {
          log += text;
          if (/TCP listener .* starting/.test((own += text))) resolve();
        });
    });
    await Promise.race([listening, closed]);
  }
  return { folders: devices.map(({ folder }) => folder), log: () => log, stop };
}
