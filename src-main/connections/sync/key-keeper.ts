import type { SyncKey } from '../../../src-shared/contract/sync';
import type { TokenKeeping } from '../../../src-shared/records/accounts';
import type { Core } from '../../kernel/core/core';
import { Secret } from '../../platform/keychain';

/** Holds the passphrase and the keys that it has opened, so that the slow opening is done once. */
export class KeyKeeper {
  private readonly secret: Secret;
  private current: SyncKey | null = null;

  constructor(private readonly core: Core) {
    this.secret = new Secret('sync', core.home);
  }

  /** The key for a passphrase that was given, or else for `TEND_SYNC_PASSPHRASE`. */
  given(passphrase = this.core.env.TEND_SYNC_PASSPHRASE): SyncKey | null {
    if (!passphrase) return null;
    return passphrase === this.current?.passphrase ? this.current : { passphrase, keys: [] };
  }

  /** Null if it was kept only by a process that has ended, or the keychain is locked or is another computer's. */
  async kept(keeping: TokenKeeping | undefined): Promise<SyncKey | null> {
    if (this.current) return this.current;
    const text = keeping === 'keychain' && (await this.secret.read(keeping));
    return (this.current = text ? (JSON.parse(text) as SyncKey) : null);
  }

  async keep(key: SyncKey, keeping: TokenKeeping): Promise<void> {
    if (keeping === 'keychain') await this.secret.write(JSON.stringify(key), keeping);
    this.current = key;
  }

  async forget(keeping: TokenKeeping | undefined): Promise<void> {
    this.current = null;
    if (keeping) await this.secret.erase(keeping);
  }
}
