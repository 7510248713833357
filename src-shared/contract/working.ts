import * as z from 'zod';
import type { ItemView } from '../rules/views';
import { STEP_KINDS, type Launchers } from '../rules/launchers';
import { STAGES } from '../records/stages';
import { irreversible, read, task, write } from './define';
import * as field from './fields';

export interface WorkPreview {
  id: string;
  /** What would happen, one sentence for each thing. It is empty while a clone is needed. */
  steps: string[];
  /** The repository whose clone the user has yet to name. */
  needsCloneOf: string | null;
  /** The todo has no clone, and the user has not said that it needs none. */
  asksForClone: boolean;
  /** The folders of the clones that the user has worked in. */
  knownClones: string[];
  /** The branch to work on, and those that the user can choose among. Without a clone there is none. */
  branch: string | null;
  branches: string[];
}

export interface StartedWork {
  id: string;
  /** This and the branch are null for a todo that belongs to no repository. */
  worktree: string | null;
  branch: string | null;
  launched: boolean;
  /** The launcher is an agent, so the todo is in Waiting and is not Now. */
  withAgent?: boolean;
  /** The path of the brief. */
  brief: string;
  /** Why the launcher did not start. */
  problem: string | null;
  warnings: string[];
}

const draftPull = () =>
  z.strictObject({
    id: field.id(),
    repository: z.string().regex(/^[\w.-]+\/[\w.-]+$/, 'must look like owner/repo'),
    /** The pushed branch, as `owner:branch` when it is in a fork. */
    head: field.title(),
    /** That fork, as `owner/repo`. */
    fork: field.title().optional(),
    base: field.title(),
    title: field.title(),
    body: field.longText(),
  });

export type DraftPull = z.output<ReturnType<typeof draftPull>>;

export interface WorktreeStatus {
  id: string;
  title: string;
  path: string;
  branch: string;
  /** The pull request that Tend offers to open, once the branch is pushed. */
  draft: DraftPull | null;
  /** The same for work that is not pushed yet, with the steps that Tend would take first. */
  unpushed: { draft: DraftPull; steps: string[] } | null;
  /** Why Tend would not remove the worktree. Null means that it offers to. */
  keptBecause: string | null;
}

export interface WorkSetup {
  launchers: Launchers;
  /** The folder of each clone, by its repository. */
  clones: Record<string, string>;
}

const start = () =>
  z.strictObject({
    id: field.id(),
    /** Null says that the todo needs no repository, which is remembered. */
    clone: z.string().min(1).max(4096).nullish(),
    branch: field.title().optional(),
  });

export const workingContract = {
  'work.setStage': write<ItemView>('Changed the stage of')('user', () =>
    z.strictObject({ id: field.id(), stage: z.enum(STAGES) }),
  ),
  /** Says exactly what `work.start` would do, and changes nothing. */
  'work.preview': task<WorkPreview>()('user', start),
  /** It refuses unless `agreed` is still what a preview would say. */
  'work.start': irreversible<StartedWork>('Set up a worktree')('user', () =>
    start().extend({ agreed: z.array(z.string()) }),
  ),
  /** The todo that the user is working on. */
  'work.now': read<ItemView | null>()('anyone', field.nothing),
  /** Makes a todo Now, and does nothing else. */
  'work.makeNow': write<null>('Started work on')('user', field.oneId),
  'work.stop': write<null>('Stopped working on')('user', field.nothing),

  'work.worktree': task<WorktreeStatus | null>()('user', field.oneId),
  /** The worktrees of done todos that Tend offers to remove. */
  'work.removable': task<WorktreeStatus[]>()('user', field.nothing),
  'work.removeWorktree': irreversible<WorktreeStatus>('Removed a worktree')('user', field.oneId),
  /** Leaves the worktree where it is, and stops offering to remove it. */
  'work.keepWorktree': irreversible<null>('Kept a worktree')('user', field.oneId),
  /** Opens the offered draft. It commits and pushes first only if `agreed` holds the steps that were offered. */
  'work.openDraft': task<{ url: string }>()('user', () =>
    draftPull()
      .pick({ id: true, title: true, body: true })
      .extend({ agreed: z.array(z.string()) }),
  ),
  /** Opens the pull request on GitHub, and tracks it under the todo. */
  'github.createDraft': irreversible<{ url: string }>('Opened a pull request')('user', draftPull),

  'work.setup': read<WorkSetup>()('user', field.nothing),
  /** An empty launcher removes it. */
  'work.setLauncher': irreversible<WorkSetup>('Changed a launcher')('user', () =>
    z.strictObject({
      kind: z.enum(STEP_KINDS),
      launcher: z
        .array(
          z
            .string()
            .max(4096)
            .regex(/^\P{Cc}*$/u, 'cannot hold control characters'),
        )
        .max(100),
    }),
  ),
  'work.forgetClone': irreversible<WorkSetup>('Forgot a clone')('user', () =>
    z.strictObject({ repository: z.string() }),
  ),
};
