// Finds the imports that make folders depend on each other. The order of folders is worked out, not listed.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { root } from './project.js';

const RELATIVE_IMPORT = /(?:from |import |import\()'(\.[^']*)'/g;
const HANDLER = /(?:^\s*|[{,] )(?:async )?'(\w+\.\w+)'[:(]/gm;
const CALL = /\b(?:run|call|query)\(\s*'(\w+\.\w+)'/g;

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

const sources = ['src-main', 'src-renderer', 'src-shared'].flatMap((top) =>
  readdirSync(join(root, top), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => [`${top}/${name.replaceAll(sep, '/')}`, readFileSync(join(root, top, name), 'utf8')]),
);

const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

/** A file's layer and its folder in that layer. */
const folderOf = (path) => path.split('/').slice(0, 3).join('/');

const handlers = new Map(
  sources
    .filter(([file]) => /^src-main\/(?!doors)/.test(file))
    .flatMap(([file, text]) => found(text, HANDLER).map((command) => [command, file])),
);

/** The file that handles a command. It is undefined if there is none, or if it is in the caller's own folder. */
export function handlerOutside(from, command) {
  const handler = handlers.get(command);
  return handler && from.startsWith('src-main/') && folderOf(handler) !== folderOf(from)
    ? handler
    : undefined;
}

/** Running a command counts as importing its handler. */
function readImportedFolders() {
  const imported = new Map();
  for (const [file, text] of sources) {
    for (const target of [
      ...found(text, RELATIVE_IMPORT).map((specifier) => targetOf(file, specifier)),
      ...found(text, CALL).flatMap((command) => handlerOutside(file, command) ?? []),
    ]) {
      const [importer, folder] = neighboursOf(file, target);
      if (importer !== folder) imported.set(importer, (imported.get(importer) ?? new Set()).add(folder));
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
