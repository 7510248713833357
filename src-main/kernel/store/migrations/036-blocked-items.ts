/** Every look at Today needs the blocked items, and without an index it would read all the others too. */
export default `
  CREATE INDEX items_blocked ON items (id)
    WHERE coalesce(observed ->> 'status', status) LIKE '[BLOCKED]%' AND done IS NULL AND trashed_at IS NULL;
`;
