/**
 * An existing record's uid is derived from what never changes about it: its id, its creation time and its
 * first title. An older backup, which is migrated when it is restored, therefore gives it the same uid.
 */
function addUids(table: string, created: string, title: string): string {
  const uidOf = (key: string, column: (name: string) => string) => `derived_uid(json_array(
    '${table}', ${key}, ${column(created)},
    coalesce(
      (SELECT earlier.old ->> '${title}' FROM changes AS earlier
        WHERE earlier.record = +${key} AND earlier."table" = '${table}' AND earlier.old ->> '${title}' IS NOT NULL
        ORDER BY earlier.id LIMIT 1),
      ${column(title)})) || '')`;
  return `
    ALTER TABLE ${table} ADD COLUMN uid TEXT NOT NULL DEFAULT '';
    UPDATE ${table} SET uid = ${uidOf(`${table}.id`, (name) => `${table}.${name}`)};
    CREATE UNIQUE INDEX ${table}_uid ON ${table} (uid);
    -- The journal holds a copy of each deleted row, which Undo or Redo may insert again.
    UPDATE changes SET old = json_set(old, '$.uid', ${uidOf('changes.record', (name) => `changes.old ->> '${name}'`)})
      WHERE "table" = '${table}' AND new IS NULL;`;
}

export default `
  ${addUids('todos', 'created_at', 'description')}
  ${addUids('reminders', 'created_at', 'title')}
  ${addUids('messages', 'received_at', 'subject')}
  ${addUids('lists', 'created_at', 'title')}
  ${addUids('list_items', 'created_at', 'text')}
  ${addUids('priority_notes', 'created_at', 'text')}
  ${addUids('proposals', 'created_at', 'title')}
  ${addUids('log', 'day', 'title')}
`;
