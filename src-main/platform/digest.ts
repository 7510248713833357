// Loading node:crypto takes a good part of a short command, so it waits for its first use.
/** Returns a short hash of a value, to tell later whether the value is still the same. */
export const digest = (value: unknown): string =>
  process.getBuiltinModule('node:crypto').hash('sha256', JSON.stringify(value), 'base64url').slice(0, 22);
