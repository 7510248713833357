// `store/search-index.ts` explains the keys and the queue.
const keyOf = (row: string) => `${row}.id * 8 + 4 * (${row}.trashed_at IS NOT NULL)`;
const titlesIn = (list: string) =>
  `ifnull((SELECT group_concat(value ->> 'title', ' ') FROM json_each(${list})), '')`;
const bodyOf = (row: string) =>
  `${row}.status || ' ' || ${row}.notes || ' ' || ${row}.labels || ' ' || ${row}.links || ' ' ||
   ${titlesIn(`${row}.checklist`)} || ' ' || ifnull(${row}.work ->> 'goal', '') || ' ' || ${titlesIn(`${row}.headings`)}`;
const INDEXED = `${keyOf('new')}, new.description, ${bodyOf('new')}`;
const TEXT = `new.description || new.status || new.notes || new.labels || new.links || new.checklist ||
  ifnull(new.work, '') || new.headings`;
const ADD = `
  INSERT INTO search (rowid, title, body) VALUES (${INDEXED});
  INSERT INTO search_unfolded SELECT ${INDEXED} WHERE length(${TEXT}) != length(CAST(${TEXT} AS BLOB));`;
const DROP = `
  DELETE FROM search WHERE rowid = ${keyOf('old')};
  DELETE FROM search_unfolded WHERE key = ${keyOf('old')};`;

export default `
  DROP TRIGGER items_search_add;
  DROP TRIGGER items_search_change;
  CREATE TRIGGER items_search_add AFTER INSERT ON items BEGIN ${ADD} END;
  CREATE TRIGGER items_search_change
    AFTER UPDATE OF description, status, notes, labels, links, checklist, work, headings, trashed_at
    ON items BEGIN ${DROP} ${ADD} END;
  -- This fires the trigger for the rows that have something new to index.
  UPDATE items SET work = work WHERE work IS NOT NULL OR headings != '[]';
`;
