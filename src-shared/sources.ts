/** The outside services that Tend can scan for work, with the words that it shows for each. */
export const SOURCES = {
  // GitHub comes first, because a Slack thread matters only to a review that GitHub has shown to be blocked.
  github: { title: 'GitHub', found: 'Found on GitHub' },
  slack: { title: 'Slack', found: 'Saved in Slack' },
  mail: { title: 'Mail', found: 'Flagged in your mail' },
} as const;

export type SourceName = keyof typeof SOURCES;

/** A source that is only shown. It changes no record and proposes nothing, so it is no actor either. */
export type ShownSourceName = 'calendar';

export const SOURCE_NAMES = Object.keys(SOURCES) as [SourceName, ...SourceName[]];

/** A table with one entry for each source. */
export const forEachSource = <T>(entry: (source: (typeof SOURCES)[SourceName]) => T) =>
  Object.fromEntries(SOURCE_NAMES.map((name) => [name, entry(SOURCES[name])])) as Record<SourceName, T>;
