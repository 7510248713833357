// The ESLint rule that keeps imports running one way: doors, the composition root, features, core and
// store, then src-shared. A new folder in src-main is a feature unless it is named here.
import { isBuiltin } from 'node:module';
import { posix, relative, sep } from 'node:path';
import { root } from './project.js';

const DOORS = ['desktop', 'cli', 'agents'];
const FOUNDATION = ['core', 'store'];
const NATIVE_MODULES = ['better-sqlite3', 'keytar'];

const MAY_IMPORT = {
  'a door': ['a door', 'the composition root', 'a feature', 'core and store', 'src-shared'],
  'the composition root': ['the composition root', 'a feature', 'core and store', 'src-shared'],
  'a feature': ['a feature', 'core and store', 'src-shared'],
  'core and store': ['core and store', 'src-shared'],
  'src-renderer': ['src-renderer', 'src-shared'],
  'src-shared': ['src-shared'],
};

function layerOf(path) {
  const [top, folder, ...rest] = path.split('/');
  if (top !== 'src-main') return top;
  if (DOORS.includes(folder)) return 'a door';
  if (FOUNDATION.includes(folder)) return 'core and store';
  return rest.length === 0 ? 'the composition root' : 'a feature';
}

const isDesktop = (path) => path.startsWith('src-main/desktop/');

/** Why the file at `from`, a path from the project's root, may not import `specifier`; null when it may. */
export function importProblem(from, specifier) {
  const layer = layerOf(from);
  if (specifier.startsWith('.')) {
    const target = posix.join(posix.dirname(from), specifier);
    if (target === 'package.json' || target.startsWith('assets/')) return null;
    if (isDesktop(target) && !isDesktop(from)) return 'Nothing else may import src-main/desktop.';
    return MAY_IMPORT[layer].includes(layerOf(target))
      ? null
      : `Imports run one way: ${layer} may not import ${layerOf(target)}.`;
  }
  if (['electron', 'electron-log'].includes(specifier.split('/')[0])) {
    return isDesktop(from) ? null : 'Only src-main/desktop may import Electron.';
  }
  const doesIo = isBuiltin(specifier) || NATIVE_MODULES.includes(specifier);
  return doesIo && !from.startsWith('src-main/')
    ? `${layer} also runs in a page, which has no ${specifier}.`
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
