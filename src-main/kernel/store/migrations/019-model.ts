export default `
  ALTER TABLE proposals ADD COLUMN by_model INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE sweep_verdicts ADD COLUMN by_model INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE sweep_runs ADD COLUMN model TEXT NOT NULL DEFAULT 'null';

  -- A model's latest answer about each reminder, with a digest of the evidence that it was shown.
  CREATE TABLE model_readings (
    id INTEGER PRIMARY KEY,
    evidence TEXT NOT NULL,
    holds_until TEXT,
    reading TEXT NOT NULL
  ) STRICT;
`;
