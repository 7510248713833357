export const setOf = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** Folds plurals and possessives. It need not give a real word, only the same one for both forms. */
export const singular = (word: string): string =>
  word.length > 3 && word.endsWith('s') && !word.endsWith('ss') ? word.slice(0, -1) : word;
