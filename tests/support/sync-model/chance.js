import nodeCrypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

/** Seeded dice. */
export function diceOf(seed) {
  let state = seed;
  function below(limit) {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % limit;
  }
  return {
    below,
    of: (values) => values[below(values.length || 1)],
    oneIn: (count) => below(count) === 0,
    shuffled: (values) =>
      values
        .map((value) => [below(2 ** 30), value])
        .sort(([a], [b]) => a - b)
        .map(([, value]) => value),
  };
}

/** Replaces functions of an object, or of a module of Node's for all who import it. Returns what puts them back. */
export function replace(object, functions) {
  const originals = Object.fromEntries(Object.keys(functions).map((name) => [name, object[name]]));
  const assign = (values) => {
    Object.assign(object, values);
    syncBuiltinESMExports();
  };
  assign(functions);
  return () => assign(originals);
}

/** Makes uids, blocks, actor ids and file names follow from the seed. Returns what ends that. */
export function seedRandomness(seed) {
  const { below } = diceOf(~seed);
  function getRandomValues(array) {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let at = 0; at < bytes.length; at++) bytes[at] = below(256);
    return array;
  }
  const randomBytes = (count) => getRandomValues(Buffer.alloc(count));
  const randomUUID = () =>
    randomBytes(15)
      .toString('hex')
      .replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-8$4-');
  const restores = [
    replace(nodeCrypto, { randomBytes, randomUUID, randomInt: below }),
    replace(globalThis.crypto, { randomUUID, getRandomValues }),
  ];
  return () => restores.forEach((restore) => restore());
}
