export default `
  ALTER TABLE items ADD COLUMN pull_keys TEXT NOT NULL DEFAULT '{}';
  CREATE INDEX items_in_workstream ON items (workstream_uid, order_key) WHERE workstream_uid IS NOT NULL;
  DROP INDEX items_workstream_uid;
`;
