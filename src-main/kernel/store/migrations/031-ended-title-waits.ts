export default `
  ALTER TABLE items ADD COLUMN title_wait_ended INTEGER NOT NULL DEFAULT 0;
`;
