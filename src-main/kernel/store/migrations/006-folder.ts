export default `
  -- Each file of the Markdown folder as Tend last wrote it or took it in.
  CREATE TABLE folder_files (
    name TEXT PRIMARY KEY,
    stamp TEXT NOT NULL,
    about TEXT NOT NULL,
    text TEXT NOT NULL
  ) STRICT;
`;
