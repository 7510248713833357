export default `
  -- Whether Tend wrote all of the file's text. That is not known of the files so far, so none of them is deleted.
  ALTER TABLE folder_files ADD COLUMN is_own INTEGER NOT NULL DEFAULT 0;
`;
