/** Where a token is. `memory` lasts until Tend quits. */
export type TokenKeeping = 'keychain' | 'memory' | 'environment';

/** All that a page ever learns about a sign-in. */
export interface AccountStatus {
  login: string | null;
  keeping: TokenKeeping;
}
