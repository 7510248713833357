// The ESLint rule that keeps imports running one way, down the list in folder-order.js.
import { existsSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix, relative, sep } from 'node:path';
import { FOLDER_ORDERS } from './folder-order.js';
import { root } from './project.js';

const NATIVE_MODULES = ['better-sqlite3', 'keytar'];
const DESKTOP = 'src-main/doors/desktop';

const isDesktop = (path) => path.startsWith(`${DESKTOP}/`);

/** An import of a folder means the index file inside it. */
const folderOf = (target) => (existsSync(join(root, target, 'index.ts')) ? target : posix.dirname(target));

function orderProblem(importer, imported) {
  const unlisted = [importer, imported].find((folder) => !FOLDER_ORDERS.flat().includes(folder));
  if (unlisted) return `Give ${unlisted} its place in scripts/lib/folder-order.js.`;
  const runsDown = (order) => order.includes(importer) && order.indexOf(importer) <= order.indexOf(imported);
  return FOLDER_ORDERS.some(runsDown)
    ? null
    : `${importer} may import only the folders below it in scripts/lib/folder-order.js, and ${imported} is not one.`;
}

/** Why the file at `from`, a path from the project's root, may not import `specifier`; null when it may. */
export function importProblem(from, specifier) {
  if (specifier.startsWith('.')) {
    const target = posix.join(posix.dirname(from), specifier);
    if (target === 'package.json' || target.startsWith('assets/')) return null;
    if (isDesktop(target) && !isDesktop(from)) return `Nothing else may import ${DESKTOP}.`;
    return orderProblem(posix.dirname(from), folderOf(target));
  }
  if (['electron', 'electron-log'].includes(specifier.split('/')[0])) {
    return isDesktop(from) ? null : `Only ${DESKTOP} may import Electron.`;
  }
  const doesIo = isBuiltin(specifier) || NATIVE_MODULES.includes(specifier);
  return doesIo && !from.startsWith('src-main/')
    ? `${from} runs in a page, which has no ${specifier}.`
    : null;
}

export const importDirection = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const from = relative(root, context.filename).replaceAll(sep, '/');
    function check({ source }) {
      const message = typeof source?.value === 'string' && importProblem(from, source.value);
      if (message) context.report({ node: source, message });
    }
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check };
  },
};
