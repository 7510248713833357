/** Where a token is kept. One in `memory` lasts until Tend quits. */
export type TokenKeeping = 'keychain' | 'memory' | 'environment';

/** What the renderer is told about a sign-in. It never receives the token. */
export interface AccountStatus {
  login: string | null;
  keeping: TokenKeeping;
  /** Set when the token was kept in memory, and Tend has quit since. */
  lost?: true;
}
