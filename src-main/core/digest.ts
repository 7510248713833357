import { hash } from 'node:crypto';

/** A short stand-in for a value, to tell later whether it is still the same. */
export const digest = (value: unknown): string =>
  hash('sha256', JSON.stringify(value), 'base64url').slice(0, 22);
