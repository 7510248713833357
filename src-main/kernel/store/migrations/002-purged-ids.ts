export default `
  -- All that is left of a purged record: its number, so that no import hands it out again.
  CREATE TABLE purged ("table" TEXT NOT NULL, record ANY NOT NULL, PRIMARY KEY ("table", record))
    STRICT, WITHOUT ROWID;
`;
