export default `
  ALTER TABLE todos ADD COLUMN stage TEXT;
  ALTER TABLE todos ADD COLUMN work_plan TEXT NOT NULL DEFAULT '';
  ALTER TABLE todos ADD COLUMN left_off TEXT NOT NULL DEFAULT '';
  ALTER TABLE todos ADD COLUMN now_since TEXT;
  CREATE INDEX todos_by_now ON todos (now_since) WHERE now_since IS NOT NULL;
`;
