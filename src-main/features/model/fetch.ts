import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../../src-shared/limits';
import { networkFetch } from '../../platform/network/connect';
import { withinLimit } from '../../platform/network/read-body';

const BUSY = [429, 503, 529];
const RETRIES = 2;
const LONGEST_WAIT_SECONDS = 20;

/**
 * Asks a busy server again, after the pause that it names. It follows no redirect, which could take the key and
 * the user's text to an address that the user never saw.
 */
export const fetchPatiently: typeof fetch = async (url, init) => {
  for (let retries = 0; ; retries++) {
    const answer = await networkFetch(url as string, { ...init, redirect: 'manual' });
    const response = await withinLimit(answer, LIMITS.modelReplyBytes);
    const named = parseFloat(response.headers.get('retry-after') ?? '');
    const seconds = named >= 0 ? named : 2 ** retries;
    if (!BUSY.includes(response.status) || retries === RETRIES || seconds > LONGEST_WAIT_SECONDS)
      return response;
    await sleep(seconds * 1000, null, { signal: init?.signal ?? undefined });
  }
};
