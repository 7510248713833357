export default `
  ALTER TABLE todos ADD COLUMN wait TEXT;
  ALTER TABLE todos ADD COLUMN wait_state TEXT;
  CREATE INDEX todos_wait ON todos (id) WHERE wait IS NOT NULL;

  ALTER TABLE todos ADD COLUMN repeat TEXT;
  ALTER TABLE todos ADD COLUMN occurrence TEXT;
`;
