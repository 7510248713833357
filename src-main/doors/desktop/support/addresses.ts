import { join, sep } from 'node:path';
import type { Place, Surface } from '../../../../src-shared/bridge';
import { AppError } from '../../../../src-shared/errors';

export const SCHEME = 'tend';

/** Only a development build can be pointed at Vite's server. */
export const devServer = import.meta.env.MODE === 'development' ? process.env.TEND_DEV_SERVER : undefined;

const BASE = devServer ?? `${SCHEME}://app/`;

export function pageAddress(surface: Surface, place?: Place): string {
  const query = new URLSearchParams({ surface });
  if (place) query.set('page', place.page);
  if (place?.id) query.set('id', place.id);
  return `${BASE}index.html?${query.toString()}`;
}

export function isOwnAddress(address: string): boolean {
  return address.startsWith(BASE);
}

/** The file under `folder` that one of our own addresses names, or null. */
export function fileFor(address: string, folder: string): string | null {
  if (!isOwnAddress(address)) return null;
  // Built files have plain names, so the path is never decoded and an escaped slash stays harmless.
  const file = join(folder, new URL(address).pathname);
  return file.startsWith(folder + sep) ? file : null;
}

/** The address in the form to give a browser. Other schemes can start programs, so they are refused. */
export function webLink(address: string): string {
  const url = URL.parse(address);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new AppError('bad-input', 'Tend opens only http and https links.');
  }
  return url.href;
}
