// The ESLint rule that keeps imports running one way: down the layers, and in no cycle between folders.
import { isBuiltin } from 'node:module';
import { relative, sep } from 'node:path';
import { cycleThrough, handlerOutside, targetOf } from './folder-cycles.js';
import { root } from './project.js';

/** From the top down. The main process and the renderer both stand on src-shared. */
const LAYERS = {
  'src-main': ['doors', 'app', 'assist', 'connections', 'features', 'formats', 'kernel', 'platform'],
  'src-renderer': ['main', 'shell', 'pages', 'components', 'ui', 'api'],
};

const NATIVE_MODULES = ['better-sqlite3', 'keytar'];
const DESKTOP = 'src-main/doors/desktop';

const isDesktop = (path) => path.startsWith(`${DESKTOP}/`);

function layerProblem(from, target) {
  const [[top, layer], [targetTop, targetLayer]] = [from, target].map((path) => path.split(/[/.]/));
  if (targetTop === 'src-shared') return null;
  if (targetTop !== top) return `${top} may not import ${targetTop}.`;
  const layers = LAYERS[top];
  if (!layers.includes(layer)) return `${layer} is none of the layers of ${top}: ${layers.join(', ')}.`;
  if (layer === 'formats' && targetLayer === 'kernel') return 'A format knows no store.';
  return layers.indexOf(layer) > layers.indexOf(targetLayer)
    ? `${layer} may import only the layers below it, and ${targetLayer} is not one.`
    : null;
}

/** Files outside these folders may import only their index.ts. */
const BEHIND_AN_INDEX = ['src-main/connections/github', 'src-main/connections/slack'];

function entryProblem(from, target) {
  if (from.startsWith('src-main/connections/slack/') && target.startsWith('src-main/features/sweep/'))
    return 'Slack may not import the sweep.';
  const folder = BEHIND_AN_INDEX.find((each) => target.startsWith(`${each}/`));
  return folder && !from.startsWith(`${folder}/`) && target !== `${folder}/index`
    ? `Only the index of ${folder} may be imported from outside.`
    : null;
}

function directionProblem(from, target) {
  const cycle = cycleThrough(from, target);
  return (
    layerProblem(from, target) ?? (cycle && `These folders would import each other: ${cycle.join(' → ')}.`)
  );
}

/** Why the file at `from` may not run a command, which counts as importing its handler; null when it may. */
export function callProblem(from, command) {
  const handler = handlerOutside(from, command);
  const problem = handler && directionProblem(from, handler);
  return problem ? `${command} is handled in ${handler}. ${problem}` : null;
}

/** Why the file at `from`, a path from the project's root, may not import `specifier`; null when it may. */
export function importProblem(from, specifier) {
  if (specifier.startsWith('.')) {
    const target = targetOf(from, specifier);
    if (target === 'package.json' || target.startsWith('assets/')) return null;
    if (isDesktop(target) && !isDesktop(from)) return `Nothing else may import ${DESKTOP}.`;
    return directionProblem(from, target) ?? entryProblem(from, target);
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
    // The name's type gives every command that it can stand for, even when it is computed.
    function checkCall({ callee, arguments: [name] }) {
      if (!name || !['run', 'call', 'query'].includes((callee.property ?? callee).name)) return;
      const type = context.sourceCode.parserServices.getTypeAtLocation(name);
      const message = (type.types ?? [type]).map(({ value }) => callProblem(from, value)).find(Boolean);
      if (message) context.report({ node: name, message });
    }
    return {
      'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check,
      CallExpression: checkCall,
    };
  },
};
