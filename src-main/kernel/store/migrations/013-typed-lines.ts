export default `ALTER TABLE list_items ADD COLUMN typed_line TEXT;`;
