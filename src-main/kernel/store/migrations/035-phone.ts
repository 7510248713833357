export default `
  -- The tasks on the CalDAV server, each with the record that it stands for. See Link in connections/phone.
  CREATE TABLE phone_links (
    href TEXT PRIMARY KEY,
    collection TEXT NOT NULL,
    etag TEXT,
    record TEXT,
    turn TEXT NOT NULL,
    missing INTEGER NOT NULL,
    problem TEXT,
    digest TEXT NOT NULL,
    task TEXT NOT NULL,
    agreed TEXT NOT NULL,
    text TEXT NOT NULL
  ) STRICT;
  CREATE INDEX phone_links_record ON phone_links (record);
`;
