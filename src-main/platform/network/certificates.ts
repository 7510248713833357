import { readFile } from 'node:fs/promises';
import { variableAtStart } from '../linux/variable-at-start';
import { causeOf } from '../system-errors';
import { NetworkFailure } from './failure';

const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

/** The extra certificates that are trusted beside the system's, or null until the system's are loaded. */
let trustedExtras: string | null = null;

/**
 * The packaged app's fuse makes Electron delete NODE_EXTRA_CA_CERTS before any of Tend runs. Linux still
 * knows its value, and TEND_EXTRA_CA_CERTS means the same on every system.
 */
const extraFile = () =>
  process.env.TEND_EXTRA_CA_CERTS ||
  (process.env.NODE_EXTRA_CA_CERTS ?? variableAtStart('NODE_EXTRA_CA_CERTS'));

/** The certificates in the file that the user named, if any. It throws when that file is of no use. */
export async function extraCertificates(): Promise<string[]> {
  const file = extraFile();
  if (!file) return [];
  const unusable = (why: string) =>
    new NetworkFailure(
      `The file of extra certificates cannot be used, because ${why}. Check TEND_EXTRA_CA_CERTS or NODE_EXTRA_CA_CERTS.`,
    );
  const text = await readFile(file, 'utf8').catch((error: unknown) => {
    throw unusable(causeOf(error));
  });
  const certificates = text.match(CERTIFICATE);
  if (!certificates) throw unusable('it holds no certificate in PEM format');
  return certificates;
}

/** Makes this thread trust the system's certificate authorities and the extra ones, beside Node's own. */
export async function trustPrivateAuthorities(): Promise<void> {
  const [tls, extras] = await Promise.all([import('node:tls'), extraCertificates()]);
  if (trustedExtras === extras.join()) return;
  try {
    tls.setDefaultCACertificates([
      ...tls.getCACertificates('default'),
      ...tls.getCACertificates('system'),
      ...extras,
    ]);
  } catch {
    throw new NetworkFailure(
      'A certificate is damaged. Check the file that TEND_EXTRA_CA_CERTS or NODE_EXTRA_CA_CERTS names.',
    );
  }
  trustedExtras = extras.join();
}
