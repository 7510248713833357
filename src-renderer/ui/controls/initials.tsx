/** `ana` gives AN, `kim-lee` gives KL, and the team `acme/api-owners` gives AO. */
export function initialsOf(name: string): string {
  const own = name.slice(name.lastIndexOf('/') + 1).replace(/\[bot\]$/, '');
  const [first = [], second] = (own.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => Array.from(word));
  return `${first[0] ?? '?'}${(second ? second[0] : first[1]) ?? ''}`.toUpperCase();
}

/** Stands in for an avatar, which would have to be fetched and would tell its host what is on screen. */
export function Initials({ name }: { name: string }) {
  return <span className="initials" data-initials={initialsOf(name)} title={name} aria-hidden />;
}
