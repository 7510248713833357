import { SURFACES, type Surface } from '../../../../src-shared/bridge';

/** Marks a start by the login session, when the tray may not be there yet. */
export const AT_LOGIN = '--at-login';

/** The surface that `--show=` names, if any. */
export function requestedSurface(argv: string[]): Surface | undefined {
  return SURFACES.find((surface) => argv.includes(`--show=${surface}`));
}
