export default `
  ALTER TABLE todos ADD COLUMN planned TEXT;
  ALTER TABLE todos ADD COLUMN hand_order TEXT;
  ALTER TABLE reminders ADD COLUMN hand_order TEXT;
  CREATE INDEX todos_by_plan ON todos (planned) WHERE planned IS NOT NULL;
`;
