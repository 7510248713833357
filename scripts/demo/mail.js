import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readMailFile } from '../../src-main/connections/mail/read-file';
import { proposalKeyOf } from '../../src-main/connections/mail/links';
import { commandOf, offer } from '../../src-main/features/proposals/offer';

const LEASE = {
  from: 'Harbour Lettings <office@lettings.example>',
  subject: 'Sign the lease renewal',
  body: 'Hello,\n\nThe renewal for flat 4 is attached. Please sign and return it within 9 days.\n\nHarbour Lettings',
};
const FORM = {
  from: 'Conference desk <speakers@conference.example>',
  subject: 'Send your speaker form',
  body: 'Could you send us the speaker form within 6 days? We print the programme after that.',
};

/** A reminder from a dropped message, and a proposal such as a scan makes for a flagged one. */
export async function* addMail({ at, call }, core) {
  function save(name, { from, subject, body }) {
    const path = join(core.home, `${name}.eml`);
    const sent = new Date(at(-1)).toUTCString();
    writeFileSync(
      path,
      `From: ${from}\nSubject: ${subject}\nDate: ${sent}\nMessage-ID: <${name}@demo.example>\n\n${body}\n`,
    );
    return path;
  }
  yield at(0, -120);
  await call('import.run', { path: save('lease', LEASE) });

  // The demo has no account to scan.
  const { draft } = await readMailFile({ core, actor: 'user' }, save('form', FORM));
  yield at(0, -15);
  await core.write({ command: 'sources.scan', action: 'Scanned mail', actor: 'mail' }, (context) =>
    offer(context, {
      source: 'mail',
      key: proposalKeyOf(draft.email),
      title: draft.title,
      why: 'From Conference desk',
      verb: 'add',
      command: commandOf('mail.add', draft),
    }),
  );
}
