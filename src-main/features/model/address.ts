import { AppError } from '../../../src-shared/errors';
import type { ModelPreview } from '../../../src-shared/records/model';
import { isLoopback } from '../../platform/loopback';

export function routeTo(api: string): ModelPreview['route'] {
  const url = new URL(api);
  if (isLoopback(url.hostname)) return 'this-computer';
  return url.protocol === 'https:' ? 'encrypted' : 'unencrypted';
}

/** Returns the base address in its usual form, or refuses one that is unsafe to send to. */
export function checkedAddress(given: string, hasKey: boolean): string {
  const url = URL.parse(given);
  if (!url || !['http:', 'https:'].includes(url.protocol))
    throw new AppError('bad-input', 'The model’s address must start with http:// or https://.');
  // The address is stored and shown, so it must not be able to hold a secret.
  if (url.username || url.password || url.search || url.hash)
    throw new AppError('bad-input', 'The model’s address cannot hold a password, a “?” or a “#”.');
  if (hasKey && routeTo(url.href) === 'unencrypted')
    throw new AppError('bad-input', 'Tend sends a key to another computer only over https://.');
  return url.href.replace(/\/+$/, '');
}
