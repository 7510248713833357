/** The outside services that Tend reads, with the words that it shows for each. */
export const SOURCES = {
  github: { title: 'GitHub', found: 'Found on GitHub' },
  slack: { title: 'Slack', found: 'Saved in Slack' },
} as const;

export type SourceName = keyof typeof SOURCES;

export const SOURCE_NAMES = Object.keys(SOURCES) as [SourceName, ...SourceName[]];

/** A table with one entry for each source. */
export const forEachSource = <T>(entry: (source: (typeof SOURCES)[SourceName], name: SourceName) => T) =>
  Object.fromEntries(SOURCE_NAMES.map((name) => [name, entry(SOURCES[name], name)])) as Record<SourceName, T>;
