// What the first release left in the state of the Markdown folder becomes what later ones keep there.
import type Database from 'better-sqlite3';

interface Base {
  name: string;
  text: string;
  marks?: string;
}

const MARKER = /^(?:<{7,}|\|{7,})(?: |$)|^>{7,} \S/m;

/** That release wrote no marks, and took in files with conflict markers. A todo's notes may quote a conflict. */
const isConflicted = ({ name, text, marks = '{}' }: Base) =>
  marks === '{}' && !/^TODO-\d+\.md$/.test(name) && MARKER.test(text);

/** The next pass then notices the markers. The removals that such a file seemed to ask for are withdrawn. */
function forgetConflictedFiles(db: Database.Database): void {
  const bases = db.prepare('SELECT name, text, marks FROM folder_files').all() as Base[];
  for (const { name } of bases.filter(isConflicted)) {
    // The earlier versions are deltas from this one, so they cannot be read without it.
    for (const table of ['folder_files', 'folder_versions'])
      db.prepare(`DELETE FROM ${table} WHERE name = ?`).run(name);
    db.prepare(
      `UPDATE proposals SET status = 'withdrawn', decided_at = created_at
       WHERE source = 'file' AND verb IN ('remove', 'complete') AND status = 'pending' AND instr(why, ?)`,
    ).run(name);
  }
  const left = db.prepare(`SELECT id, value FROM state WHERE id GLOB 'folder-bases:*'`).raw().all();
  for (const [id, json] of left as [string, string][]) {
    const kept = (JSON.parse(json) as Base[])
      .filter((base) => !isConflicted(base))
      .map((base) => ({ marks: '{}', isOwn: 0, ...base }));
    db.prepare('UPDATE state SET value = ? WHERE id = ?').run(JSON.stringify(kept), id);
  }
}

/** It kept to no branch, so the branch of its latest commit becomes the chosen one. */
const CHOOSE_BRANCH = `
  UPDATE state SET value = json_set(state.value, '$.branch', git.value ->> 'branch') FROM state AS git
  WHERE state.id = 'folder' AND state.value ->> 'branch' IS NULL
    AND git.id = 'git' AND git.value ->> 'on' AND git.value ->> 'branch' != ''`;

export function convertFolderState(db: Database.Database): void {
  forgetConflictedFiles(db);
  db.exec(CHOOSE_BRANCH);
}
