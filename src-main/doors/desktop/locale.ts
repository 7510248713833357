import { app } from 'electron';
import { environmentLocale } from '../../app';

/** The user's locale for dates. Electron knows it only once the app is ready. */
export const usersLocale = (): string =>
  environmentLocale(process.env) ?? (process.platform === 'linux' ? app.getLocale() : app.getSystemLocale());
