// `store/search-index.ts` explains the keys and the queue.
const ADD = `
  INSERT INTO search (rowid, title, body) VALUES (new.id * 8 + 1, new.title, '');
  INSERT INTO search_unfolded SELECT new.id * 8 + 1, new.title, ''
    WHERE length(new.title) != length(CAST(new.title AS BLOB));`;
const DROP = `
  DELETE FROM search WHERE rowid = old.id * 8 + 1;
  DELETE FROM search_unfolded WHERE key = old.id * 8 + 1;`;

export default `
  CREATE TRIGGER logbook_search_add AFTER INSERT ON logbook BEGIN ${ADD} END;
  CREATE TRIGGER logbook_search_drop AFTER DELETE ON logbook BEGIN ${DROP} END;
  CREATE TRIGGER logbook_search_change AFTER UPDATE OF title ON logbook WHEN new.title != old.title
    BEGIN ${DROP} ${ADD} END;
  INSERT INTO search (rowid, title, body) SELECT id * 8 + 1, indexed_form(title), '' FROM logbook;

  -- The ids that the entry's command was given, as a JSON array.
  ALTER TABLE journal ADD COLUMN asked TEXT;
`;
