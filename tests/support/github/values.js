// The errors, lists and accounts that every part of the test server's GraphQL answers is made of.

export const problem = (type, message, extensions) => Object.assign(new Error(message), { type, extensions });

/** Pages as GitHub does, and like GitHub refuses to list without a limit of 1 to 100. */
function connection(all, { first, last, after, before }) {
  const from = after ? Number(after) + 1 : 0;
  const to = before ? Number(before) : all.length;
  const start = last ? Math.max(from, to - last) : from;
  const end = first ? Math.min(to, from + first) : to;
  return {
    totalCount: all.length,
    pageInfo: {
      hasPreviousPage: start > 0,
      hasNextPage: end < all.length,
      startCursor: `${start}`,
      endCursor: `${end - 1}`,
    },
    nodes() {
      const size = first ?? last;
      if (!(size >= 1 && size <= 100)) throw problem('EXCESSIVE_PAGINATION', 'Give first or last, 1 to 100.');
      return all.slice(start, end).map((node) => (typeof node === 'function' ? node() : node));
    },
  };
}

export const paged = (list) => (args, context) => connection(list(args, context), args);

export function actor(login) {
  if (login === null) return null;
  if (login.includes('/')) return { __typename: 'Team', slug: login.split('/')[1], combinedSlug: login };
  if (login.endsWith('[bot]')) return { __typename: 'Bot', login: login.slice(0, -5) };
  return { __typename: 'User', id: `U_${login}`, login };
}
