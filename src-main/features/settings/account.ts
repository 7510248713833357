import { AppError } from '../../../src-shared/errors';
import type { AccountStatus, TokenKeeping } from '../../../src-shared/records/accounts';
import type { Core } from '../../kernel/core/core';
import { Secret } from '../../platform/keychain';

interface Saved {
  api: string;
  login: string;
  keeping: TokenKeeping;
  /** The token came from a program that can be asked for another. */
  renewable?: boolean;
}

export interface Service {
  /** As the user knows it, such as “GitHub”. */
  name: string;
  defaultApi: string;
  /** For a service that is signed in to with a password. Its variables end in `_PASSWORD` and `_URL`. */
  secret?: 'password';
}

/** The user's sign-in to one service. `TEND_<NAME>_TOKEN` and `TEND_<NAME>_API` override it. */
export class Account {
  private readonly secret: Secret;
  private readonly key: string;
  private readonly given: { token?: string; api?: string };

  constructor(
    private readonly core: Core,
    private readonly service: Service,
  ) {
    const name = service.name.toLowerCase();
    const variable = (part: string) => core.env[`TEND_${name.toUpperCase()}_${part}`]?.trim() || undefined;
    this.secret = new Secret(name, core.home);
    this.key = `${name}.account`;
    const [token, api] = service.secret ? ['PASSWORD', 'URL'] : ['TOKEN', 'API'];
    this.given = { token: variable(token), api: variable(api)?.replace(/\/$/, '') };
  }

  /** A saved token belongs to the address that it was checked at, and goes to no other. */
  private get saved(): Saved | undefined {
    const saved = this.core.store.recall<Saved>(this.key);
    return saved && (this.given.api ?? saved.api) === saved.api ? saved : undefined;
  }

  /** The sign-in, if its token is the one in use and can be renewed. */
  get renewable(): Saved | undefined {
    return !this.given.token && this.saved?.renewable ? this.saved : undefined;
  }

  /** Where requests go, unless `chosen` is about to replace it. */
  api(chosen?: string): string {
    return this.given.api ?? chosen ?? this.saved?.api ?? this.service.defaultApi;
  }

  status(): AccountStatus | null {
    if (this.given.token) return { login: null, keeping: 'environment' };
    const { saved } = this;
    if (!saved) return null;
    const { login, keeping } = saved;
    return { login, keeping, ...(this.secret.isLost(keeping) && { lost: true }) };
  }

  async connection(): Promise<{ token: string; api: string }> {
    const { saved, service } = this;
    const name = `${service.name} ${service.secret ?? 'token'}`;
    const token = this.given.token ?? (saved && (await this.secret.need(saved.keeping, name)));
    if (token) return { token, api: this.api() };
    throw new AppError('unavailable', `${service.name} is not connected. Connect it in Settings.`);
  }

  async save(token: string, saved: Saved): Promise<void> {
    if (saved.keeping !== 'keychain') await this.forget();
    await this.secret.write(token, saved.keeping);
    await this.core.bookkeep((store) => store.remember(this.key, saved));
  }

  async forget(): Promise<void> {
    await this.secret.erase(this.core.store.recall<Saved>(this.key)?.keeping ?? 'memory');
    await this.core.bookkeep((store) => store.remember(this.key, undefined));
  }
}
