import pLimit from 'p-limit';
import type { Core } from '../../kernel/core/core';
import type { Feature } from '../../kernel/core/feature';
import { removePurgedBriefs } from './brief-files';
import { openDraft } from './draft';
import { needTodo, removableWorktrees, removeWorktree, worktreeStatus } from './finish';
import { checkLauncher } from './launch';
import { clearNow, makeNow, readNow, setStage } from './now';
import { give, previewGiving } from './give';
import { attachAgent, beginAgent, goToAgent } from './run-agent';
import { readSetup, save } from './setup';
import { previewWork, startWork } from './start';

export function workFeature(core: Core) {
  // Two starts at once would both try to make the same worktree.
  const inTurn = pLimit(1);
  return {
    afterPurge: ({ store }) => removePurgedBriefs(core.home, store),
    handlers: {
      'work.setStage': setStage,
      'work.now': readNow,
      'work.makeNow': makeNow,
      'work.stop': clearNow,
      'work.preview': (_context, input) => previewWork(core, input),
      'work.start': (_context, input) => inTurn(() => startWork(core, input)),
      'agents.preview': (_context, input) => previewGiving(core, input),
      'agents.give': (_context, input) => inTurn(() => give(core, input)),
      'agents.goTo': (_context, input) => inTurn(() => goToAgent(core, input)),
      'agents.begin': (_context, input) => beginAgent(core, input),
      'agents.attach': (_context, input) => attachAgent(core, input),
      'work.worktree': (_context, { id }) => worktreeStatus(core, needTodo(core.store, id)),
      'work.openDraft': (_context, input) =>
        inTurn(() => openDraft(core, needTodo(core.store, input.id), input)),
      'work.removable': () => removableWorktrees(core),
      'work.removeWorktree': (_context, { id }) =>
        inTurn(() => removeWorktree(core, needTodo(core.store, id))),
      'work.keepWorktree': async (_context, { id }) => {
        await save(core, 'worktrees', needTodo(core.store, id).uid, undefined);
        return null;
      },
      'work.setup': ({ store }) => readSetup(store),
      'work.setLauncher': async (_context, { kind, launcher }) => {
        checkLauncher(launcher);
        await save(core, 'launchers', kind, launcher.length > 0 ? launcher : undefined);
        return readSetup(core.store);
      },
      'work.forgetClone': async (_context, { repository }) => {
        await save(core, 'clones', repository.toLowerCase(), undefined);
        return readSetup(core.store);
      },
    },
  } satisfies Feature;
}
