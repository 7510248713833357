import { hash } from 'node:crypto';

/** Makes a version 8 UUID from a text. A migration calls this as `derived_uid`, so it must never change. */
export const derivedUid = (text: string): string =>
  hash('sha256', text).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
