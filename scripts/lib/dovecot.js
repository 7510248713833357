// Runs the unpacked Dovecot on loopback, with everything that it writes in one scratch folder.
import { cpSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureUnpacked } from '../setup/unpacked.js';
import { capture, SetupError } from './processes.js';
import { freePort, libraryPath, runServer, systemUser } from './test-server.js';

export const DOVECOT_PASSWORD = 'correct-horse';

/** Any user name signs in with the one password, and gets a mailbox of its own. */
const configuration = ({ folder, port, tlsPort, user, extra }) => `
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = ${folder}/log
libexec_dir = ${folder}/usr/lib/dovecot
mail_plugin_dir = ${folder}/usr/lib/dovecot/modules
import_environment = LD_LIBRARY_PATH TZ
default_internal_user = ${user.name}
default_internal_group = ${user.group}
default_login_user = ${user.name}
first_valid_uid = 1
protocols = imap
listen = 127.0.0.1
ssl_cert = <${folder}/certificate.pem
ssl_key = <${folder}/key.pem
auth_failure_delay = 0
mail_fsync = never
mail_location = maildir:~
passdb {
  driver = static
  args = password=${DOVECOT_PASSWORD}
}
userdb {
  driver = static
  args = uid=${user.uid} gid=${user.gid} home=${folder}/mail/%u
}
namespace inbox {
  inbox = yes
  ${['Sent', 'Trash', 'Junk', 'Drafts', 'Archive']
    .map((name) => `mailbox ${name} {\n    auto = create\n    special_use = \\${name}\n  }`)
    .join('\n  ')}
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${port}
  }
  inet_listener imaps {
    port = ${tlsPort}
  }
}
${extra}
`;

/**
 * No setting moves the folder in which Dovecot looks for its TLS module. So the path is replaced in the scratch
 * copy of its library, which works because the scratch folder's path has the same length.
 */
function relocate(folder) {
  const library = join(folder, 'usr/lib/dovecot/libdovecot.so.0');
  const bytes = readFileSync(library, 'latin1');
  writeFileSync(library, bytes.replaceAll('/usr/lib/dovecot/modules\0', `${folder}/modules\0`), 'latin1');
  symlinkSync('usr/lib/dovecot/modules', join(folder, 'modules'));
}

/** It is signed by itself, so a client trusts it only when told to. */
function makeCertificate(folder) {
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=localhost ' +
    '-addext subjectAltName=DNS:localhost -keyout key.pem -out certificate.pem';
  const { ok, stderr } = capture('openssl', request.split(' '), { cwd: folder });
  if (!ok) throw new SetupError(`The mail tests need openssl to make a certificate.\n${stderr}`);
  return join(folder, 'certificate.pem');
}

/** Gives `{port, tlsPort, certificate, maildirOf, stop}`. `extra` is added to the configuration. */
export async function startDovecot(extra = '') {
  // The path of a socket has to be short, and the user `nobody` may not be let into the checkout or TMPDIR.
  const folder = mkdtempSync('/tmp/imap-');
  cpSync(ensureUnpacked('Dovecot', ['dovecot-core', 'dovecot-imapd']), folder, {
    recursive: true,
    verbatimSymlinks: true,
  });
  relocate(folder);
  const certificate = makeCertificate(folder);
  const user = systemUser();
  const [port, tlsPort] = await Promise.all([freePort(), freePort()]);
  const file = join(folder, 'dovecot.conf');
  writeFileSync(file, configuration({ folder, port, tlsPort, user, extra }));
  // Started directly, Dovecot would look for doveconf in /usr/bin. This is the command that it would run.
  const doveconf = [join(folder, 'usr/bin/doveconf'), '-f', 'service=master', '-c', file, '-m', 'master'];
  const stop = await runServer({
    command: [...doveconf, '-e', join(folder, 'usr/sbin/dovecot'), '-F', '-c', file],
    folder,
    env: {
      LD_LIBRARY_PATH: libraryPath(folder, 'usr/lib/dovecot', 'usr/lib/dovecot/modules/old-stats'),
      TZ: 'UTC',
    },
    user,
    port,
    greets: true,
    failure: 'Dovecot did not start. Its configuration is for 2.3.',
  });
  return { port, tlsPort, certificate, maildirOf: (name) => join(folder, 'mail', name), stop };
}
