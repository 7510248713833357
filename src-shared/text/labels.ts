/** A label as it is typed after `#`, where a space would end it. */
export const tagOf = (label: string): string => label.replace(/^#/, '').replace(/\s+/g, '-');

export const isSameLabel = (one: string, other: string): boolean =>
  tagOf(one).normalize().toLowerCase() === tagOf(other).normalize().toLowerCase();
