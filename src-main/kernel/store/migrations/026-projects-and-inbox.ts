export default `
  ALTER TABLE items ADD COLUMN order_key TEXT;
  ALTER TABLE items ADD COLUMN headings TEXT NOT NULL DEFAULT '[]';
  ALTER TABLE items ADD COLUMN captured INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX items_captured ON items (id) WHERE captured;
`;
