import { AppError } from '../../src-shared/errors';
import type { TokenKeeping } from '../../src-shared/records/accounts';
import { digest } from './digest';
import { withDeadline } from './pace';

const SERVICE = 'Tend';
/** A keychain that is asking to be unlocked may never answer. */
const TIMEOUT_MS = 30_000;

type Keytar = typeof import('keytar');

async function withKeychain<T>(work: (keytar: Keytar) => Promise<T>): Promise<T> {
  try {
    // The package is loaded on first use, because it is optional and fails to load without libsecret.
    const loaded = (await import('keytar')) as Keytar & { default?: Keytar };
    return await withDeadline(work(loaded.default ?? loaded), TIMEOUT_MS, new Error('It did not answer.'));
  } catch (cause) {
    throw new AppError(
      'needs-answer',
      'The system keychain is missing or locked. Unlock it and try again, or keep it only until Tend quits.',
      { cause },
    );
  }
}

/** Whether the system has a keychain. It only looks up an entry that does not exist, so it changes nothing. */
export const keychainAnswers = (): Promise<boolean> =>
  withKeychain((keytar) => keytar.getPassword(SERVICE, 'doctor')).then(
    () => true,
    () => false,
  );

/** One token, in the system keychain or in memory. It is never written anywhere else. */
export class Secret {
  private cached: string | null = null;
  private readonly account: string;

  /** Each data folder has entries of its own. */
  constructor(name: string, home: string) {
    this.account = `${name} ${digest(home)}`;
  }

  /** Whether a token that was kept in this way went with the process that held it. */
  isLost(keeping: TokenKeeping | null): boolean {
    return keeping === 'memory' && this.cached === null;
  }

  /** Returns null for a locked keychain too, because that reports itself as empty. */
  async read(keeping: TokenKeeping): Promise<string | null> {
    if (keeping === 'keychain') {
      this.cached ??= await withKeychain((keytar) => keytar.getPassword(SERVICE, this.account)).catch(
        () => null,
      );
    }
    return this.cached;
  }

  /** Like `read`, but a missing token is an error. `name` is such as “GitHub token”. */
  async need(keeping: TokenKeeping, name: string): Promise<string> {
    const token = await this.read(keeping);
    if (token) return token;
    throw new AppError(
      'unavailable',
      keeping === 'keychain'
        ? `The ${name} could not be read. Unlock the system keychain, or connect again in Settings.`
        : `The ${name} was kept only until Tend quit. Connect again in Settings.`,
    );
  }

  async write(token: string, keeping: TokenKeeping): Promise<void> {
    if (keeping === 'keychain')
      await withKeychain((keytar) => keytar.setPassword(SERVICE, this.account, token));
    this.cached = token;
  }

  async erase(keeping: TokenKeeping): Promise<void> {
    this.cached = null;
    if (keeping === 'keychain')
      await withKeychain((keytar) => keytar.deletePassword(SERVICE, this.account)).catch(() => false);
  }
}
