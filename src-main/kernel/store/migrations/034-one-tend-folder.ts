// The Markdown folder has one Tend. A file's marks become a list of names with numbers, without the counts of
// what each computer had seen of the others.
import type Database from 'better-sqlite3';

function asList(json: string): string {
  const counts = Object.entries(JSON.parse(json) as Record<string, number>);
  const marks = counts.filter(([name]) => !name.includes(' ')).map(([name, count]) => `${name} ${count}`);
  return JSON.stringify(marks.sort());
}

export default function oneTendFolder(db: Database.Database): void {
  db.function('marks_as_list', asList);
  db.exec(`
    UPDATE folder_files SET marks = marks_as_list(marks);
    UPDATE folder_versions SET marks = marks_as_list(marks);
    DELETE FROM state WHERE id IN ('folder-writer', 'folder-undecided');
    -- Rows were left out of the files while a question about another computer was open, so every file is checked.
    UPDATE state SET value = json_set(value, '$.shown', NULL) WHERE id = 'folder';`);
  const left = db.prepare(`SELECT id, value FROM state WHERE id GLOB 'folder-bases:*'`).raw().all();
  for (const [id, json] of left as [string, string][]) {
    const bases = (JSON.parse(json) as { marks: string }[]).map((base) => ({
      ...base,
      marks: asList(base.marks),
    }));
    db.prepare('UPDATE state SET value = ? WHERE id = ?').run(JSON.stringify(bases), id);
  }
}
