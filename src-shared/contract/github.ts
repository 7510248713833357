import * as z from 'zod';
import type { AccountStatus } from '../records/accounts';
import type { Budget } from '../records/github';
import type { BriefSources, Flake, GitHubDetails } from '../records/github-details';
import type { ProposalView } from '../records/proposals';
import type { Instant } from '../time/day';
import type { ItemView } from '../rules/views';
import { irreversible, read, task, write } from './define';
import * as field from './fields';

export interface LookedUp {
  title: string;
  isMyPull: boolean;
}
import type { RefreshSummary } from './sources';

export interface GitHubStatus {
  account: AccountStatus | null;
  host: string;
  busy: boolean;
  /** When everything tracked was last fetched. */
  checkedAt: Instant | null;
  /** What stopped the latest refresh. It clears with the next that gets through. */
  problem: string | null;
  /** Why a todo could not be refreshed, by its id. */
  failures: Record<string, string>;
  budget: Budget | null;
  /** What is amiss with a token that still works. Each lasts until it is mended. */
  warnings: Record<'signOn' | 'expiry', string | null>;
}

const action = () => z.enum(['ready', 'request-review', 'rerun', 'merge', 'enqueue', 'update-branch']);

const plannedAction = () =>
  z.strictObject({
    id: field.id(),
    url: field.url(),
    kind: action(),
    headOid: z.string().max(100),
    base: z.string().max(1000).optional(),
    /** What the user was told about checks that are not green. The action is refused if there is more to tell. */
    warning: field.longText().optional(),
    method: z.enum(['MERGE', 'SQUASH', 'REBASE']).optional(),
    reviewers: z
      .array(z.string().regex(/^[\w-]{1,100}$/, 'is not a GitHub login'))
      .max(30)
      .optional(),
    runs: z
      .array(z.object({ owner: z.string(), repo: z.string(), id: z.int(), name: z.string() }))
      .optional(),
  });

export type PlannedAction = z.output<ReturnType<typeof plannedAction>>;

export const token = () =>
  z
    .string()
    .trim()
    .regex(/^[!-~]{1,2000}$/, 'must be pasted whole, without spaces');

export const githubContract = {
  'github.status': read<GitHubStatus>()('anyone', field.nothing),
  /** Without a token, takes the GitHub CLI's. Resolves to a warning, or null. */
  'github.connect': irreversible<string | null>('Connected GitHub')('user', () =>
    z.strictObject({
      host: field.line().default(''),
      token: token().optional(),
      keeping: z.enum(['keychain', 'memory']).default('keychain'),
    }),
  ),
  /** Without ids, everything that is tracked. */
  'github.refresh': task<RefreshSummary>()('anyone', () => z.strictObject({ ids: field.ids().optional() })),
  /** The user's teams, as `org/team`. */
  'github.teams': task<string[]>()('user', field.nothing),
  /** Answers from the last refresh, so it works offline. */
  'github.details': read<GitHubDetails>()('anyone', () => z.strictObject({ id: field.id() })),
  /** Asks GitHub first if the details are stale. It fails with the cause when GitHub cannot answer. */
  'github.loadDetails': task<GitHubDetails>()('anyone', () => z.strictObject({ id: field.id() })),
  /** Refreshes a todo, and then reads its discussions and the logs of its failed jobs. */
  'github.loadBriefSources': task<BriefSources>()('anyone', field.oneId),
  /** Gives GitHub's title to those of these proposals that have only a reference. It returns the changed ones. */
  'github.titleProposals': task<ProposalView[]>()('app', () => z.strictObject({ ids: z.array(field.id()) })),
  /** Adds a todo to investigate a flake, or gives the open one that does. */
  'github.trackFlake': write<ItemView>('Added')('user', () =>
    z.strictObject({ repository: field.line(), workflow: z.string().nullable(), name: z.string() }),
  ),
  /** The pull requests and issues at these addresses, as far as GitHub answers. It stores nothing. */
  'github.lookUp': task<Record<string, LookedUp>>()('user', () =>
    z.strictObject({ urls: z.array(z.string()) }),
  ),
  /** The flake that a todo was made to investigate. */
  'github.trackedFlake': read<Flake | null>()('anyone', field.oneId),
  /** The todos that follow `api#12`. `isPart` means that it is only one of that todo's pull requests. */
  'github.findTodos': read<{ id: string; title: string; trashed: boolean; isPart: boolean }[]>()(
    'anyone',
    () => z.strictObject({ text: field.line() }),
  ),

  /** Looks at the pull request afresh, and says exactly what the action would do. It changes nothing on GitHub. */
  'github.plan': task<{ sentence: string; planned: PlannedAction }>()('user', () =>
    z.strictObject({ id: field.id(), url: field.url(), kind: action() }),
  ),
  'github.perform': irreversible<null>('Acted on GitHub')('user', plannedAction),
  /** Opens an issue for a workstream that has none. */
  'github.createIssue': irreversible<{ url: string; assigned: boolean }>('Opened an issue')('user', () =>
    z.strictObject({
      id: field.id(),
      repository: z
        .string()
        .trim()
        .regex(/^[\w.-]+\/[\w.-]+$/, 'must look like owner/repo'),
      title: field.title(),
      body: field.longText(),
    }),
  ),
  /** Puts the pull requests that a text names under a workstream or an issue. `tracked` were there already. */
  'todos.addPulls': write<{ added: string[]; tracked: string[] }>('Added pull requests to')('anyone', () =>
    z.strictObject({ id: field.id(), text: field.line() }),
  ),
  /** Gives a todo its steps from pasted Markdown, a file's path or a link to a file on GitHub. */
  'todos.useRunbook': task<ItemView>()('user', () =>
    z.strictObject({ id: field.id(), runbook: field.longText().min(1, 'cannot be empty') }),
  ),
};
