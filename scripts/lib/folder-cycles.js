// Finds the imports that make folders depend on each other. The order of folders is worked out, not listed.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { root } from './project.js';

const RELATIVE_IMPORT = /(?:from |import |import\()'(\.[^']*)'/g;

/** The file that an import names, without its extension. An import of a folder means the index file inside it. */
export function targetOf(from, specifier) {
  const target = posix.join(posix.dirname(from), specifier);
  return existsSync(join(root, target, 'index.ts')) ? `${target}/index` : target;
}

/**
 * The two neighbouring folders that an import joins, counted from where the two paths part. A folder's own
 * files count as one more neighbour of the folders inside it.
 */
function neighboursOf(from, target) {
  const paths = [from, target].map((path) => posix.dirname(path).split('/'));
  let depth = 0;
  while (depth < paths[0].length && paths[0][depth] === paths[1][depth]) depth++;
  return paths.map((parts) => [...parts.slice(0, depth), parts[depth] ?? '*'].join('/'));
}

function readImportedFolders() {
  const imported = new Map();
  for (const top of ['src-main', 'src-renderer', 'src-shared']) {
    for (const name of readdirSync(join(root, top), { recursive: true }).filter((each) =>
      /\.tsx?$/.test(each),
    )) {
      const file = `${top}/${name.replaceAll(sep, '/')}`;
      for (const [, specifier] of readFileSync(join(root, file), 'utf8').matchAll(RELATIVE_IMPORT)) {
        const [importer, folder] = neighboursOf(file, targetOf(file, specifier));
        if (importer !== folder) imported.set(importer, (imported.get(importer) ?? new Set()).add(folder));
      }
    }
  }
  return imported;
}

let importedFolders;

/** The shortest cycle of folders that this import is part of, or null. */
export function cycleThrough(from, target) {
  importedFolders ??= readImportedFolders();
  const [importer, imported] = neighboursOf(from, target);
  if (importer === imported) return null;
  const routes = new Map([[imported, [importer, imported]]]);
  for (const [folder, route] of routes) {
    if (folder === importer) return route;
    for (const next of importedFolders.get(folder) ?? [])
      if (!routes.has(next)) routes.set(next, [...route, next]);
  }
  return null;
}
