const ownerOf = (repo) => repo.name.split('/')[0].toLowerCase();

const QUALIFIERS = {
  is: (item, value) => value === item.state || value === (item.kind === 'pull' ? 'pr' : 'issue'),
  draft: (item, value) => String(item.draft) === value,
  archived: (item, value) => String(item.repo.archived ?? false) === value,
  org: (item, value) => ownerOf(item.repo) === value.toLowerCase(),
  author: (item, value) => item.author === value,
  assignee: (item, value) => item.assignees.includes(value),
  'user-review-requested': (item, value) => item.requested?.includes(value),
  'team-review-requested': (item, value) => item.requested?.includes(value.toLowerCase()),
  // A search finds an item for as long as the mention stands, whoever wrote it and whether or not it was answered.
  mentions: (item, value) =>
    [{ text: item.body }, item.comments, item.reviews ?? [], item.threads ?? []]
      .flat(2)
      .some(({ text }) => new RegExp(`@${value}(?![\\w-])`, 'i').test(text ?? '')),
  updated: (item, value) => item.updatedAt >= value.replace('>=', ''),
  sort: (_item, value) => value === 'updated-desc' || value === 'created-asc',
};

/** The items that a search finds, or null for a search that GitHub would refuse. */
export function searchItems(world, q, isShown = (repo) => !repo.saml) {
  const terms = q.split(' ').map((term) => term.replace('@me', world.viewer).split(':'));
  const exists = (owner) => [...world.repos.values()].some((repo) => QUALIFIERS.org({ repo }, owner));
  const invalid = terms.some(([name, value]) => !QUALIFIERS[name] || (name === 'org' && !exists(value)));
  if (invalid || !/is:(pr|issue)/.test(q)) return null;
  const all = [...world.items.values()].filter(
    (item) => isShown(item.repo) && terms.every(([name, value]) => QUALIFIERS[name](item, value)),
  );
  return q.includes('sort:updated') ? all.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt)) : all;
}
