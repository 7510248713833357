import type { GitHubRef } from '../../../../src-shared/text/github-ref';
import type { Budget } from '../../../../src-shared/records/github';
import type { Discussion } from '../../../../src-shared/records/github-details';
import type { Day } from '../../../../src-shared/time/day';
import { readAccount, type Account } from './account';
import { readDiscussion } from './discussion';
import { NOT_FOUND, refused } from './failure';
import { readLogEnd } from './job-log';
import { ownPulls, type OwnPull } from './own-pulls';
import { readFile } from './read-file';
import { refresh } from './refresh';
import type { WatchScope } from './request-nodes';
import { checkSignOn, scan, type Scanned } from './scan';
import { teamsOf } from './teams';
import { Transport, type Options } from './transport';
import type { BatchSizes, Connection, Fetched, TokenNotes, Wanted } from './types';
import { watch, type Watched } from './watch';

export type MergeMethod = 'MERGE' | 'SQUASH' | 'REBASE';

/** Everything that Tend asks of GitHub. Each method but `fetch` throws a Failure. */
export class GitHub {
  readonly #transport: Transport;
  readonly #gone = new Map<string, string>();
  readonly #batchSizes: BatchSizes = {};
  #account: Account | null = null;

  constructor(connection: Connection, options: Options = {}) {
    this.#transport = new Transport(connection, options);
  }

  /** As of the last answer. Null on a server without rate limits. */
  get budget(): Budget | null {
    return this.#transport.budget;
  }

  get tokenNotes(): TokenNotes {
    return this.#transport.tokenNotes;
  }

  /** Brings `tokenNotes.lacksSignOn` up to date, if GitHub answers. */
  checkSignOn(): Promise<void> {
    return checkSignOn(this.#transport);
  }

  /** Always asks, so it also checks the token. */
  async viewer(): Promise<{ login: string; missingScopes: string[] }> {
    const { login, missingScopes } = (this.#account = await readAccount(this.#transport));
    return { login, missingScopes };
  }

  /** Lowers `batchSizes` when GitHub's time limit forces smaller batches. */
  fetch(wanted: Wanted[], batchSizes = this.#batchSizes): Promise<Fetched> {
    return refresh(this.#transport, () => this.#connect(), { gone: this.#gone, batchSizes }, wanted);
  }

  /** With no owners, searches everything that the token can see. */
  scan(owners: string[]): Promise<Scanned> {
    return scan(this.#transport, owners);
  }

  watch(before: Watched | undefined, since: Day, scope: WatchScope): Promise<Watched> {
    return watch(this.#transport, before, since, scope);
  }

  ownPulls(): Promise<OwnPull[]> {
    return ownPulls(this.#transport);
  }

  async teams(): Promise<string[]> {
    return teamsOf(this.#transport, await this.#connect());
  }

  async markReady(nodeId: string): Promise<void> {
    await this.#mutate('markPullRequestReadyForReview', { pullRequestId: nodeId });
  }

  async suggestedReviewers(nodeId: string): Promise<string[]> {
    const pull = await this.#readPull<{ suggestedReviewers: ({ reviewer: { login: string } } | null)[] }>(
      nodeId,
      'suggestedReviewers { reviewer { login } }',
    );
    return pull.suggestedReviewers.flatMap((suggestion) => suggestion?.reviewer.login ?? []);
  }

  /** Adds to the requests that exist. Asks nobody unless every login is known. */
  async requestReview(nodeId: string, logins: string[]): Promise<void> {
    if (logins.length === 0) throw refused('Name at least one reviewer.');
    const userIds: string[] = [];
    for (const login of new Set(logins)) {
      const { data } = await this.#transport.partial<{ user: { id: string } | null }>(
        'query User($login: String!) { user(login: $login) { id } }',
        { login },
      );
      if (!data.user) throw refused(`GitHub has no user named ${login}.`);
      userIds.push(data.user.id);
    }
    await this.#mutate('requestReviews', { pullRequestId: nodeId, userIds, union: true });
  }

  async mergeMethod(nodeId: string): Promise<MergeMethod> {
    const pull = await this.#readPull<{ repository: { viewerDefaultMergeMethod: MergeMethod } }>(
      nodeId,
      'repository { viewerDefaultMergeMethod }',
    );
    return pull.repository.viewerDefaultMergeMethod;
  }

  /** GitHub refuses if the head is no longer `headOid`. */
  async merge(nodeId: string, headOid: string, method: MergeMethod): Promise<void> {
    await this.#mutate('mergePullRequest', {
      pullRequestId: nodeId,
      expectedHeadOid: headOid,
      mergeMethod: method,
    });
  }

  async enqueue(nodeId: string, headOid: string): Promise<void> {
    await this.#mutate('enqueuePullRequest', { pullRequestId: nodeId, expectedHeadOid: headOid });
  }

  /** Merges the base branch into the head, which rewrites nothing that the user has pushed. */
  async updateBranch(nodeId: string, headOid: string): Promise<void> {
    await this.#mutate('updatePullRequestBranch', { pullRequestId: nodeId, expectedHeadOid: headOid });
  }

  async rerun({ owner, repo, id }: { owner: string; repo: string; id: number }): Promise<void> {
    await this.#transport.write(() =>
      this.#transport.rest((octokit) => octokit.actions.reRunWorkflowFailedJobs({ owner, repo, run_id: id })),
    );
  }

  /** GitHub silently drops the assignee when the user cannot push to the repository. */
  async createIssue(
    issue: Record<'owner' | 'repo' | 'title' | 'body', string>,
  ): Promise<{ url: string; assigned: boolean }> {
    const { login } = await this.#connect();
    const { data } = await this.#transport.write(() =>
      this.#transport.rest((octokit) => octokit.issues.create({ ...issue, assignees: [login] })),
    );
    return { url: data.html_url, assigned: data.assignees?.some((user) => user.login === login) ?? false };
  }

  discussion(ref: GitHubRef): Promise<Discussion> {
    return readDiscussion(this.#transport, ref);
  }

  logEnd(repository: GitHubRef, jobId: number): Promise<string> {
    return readLogEnd(this.#transport, repository, jobId);
  }

  /** Returns the address of the new pull request. */
  async createDraft({
    fork,
    ...pull
  }: Record<'owner' | 'repo' | 'head' | 'base' | 'title' | 'body', string> & {
    fork?: string;
  }): Promise<string> {
    // The owner in `head` cannot name a fork in the same organisation, and only a person's fork allows maintainers' edits.
    const isOwnFork = fork?.startsWith(`${(await this.#connect()).login.toLowerCase()}/`);
    const ofFork = fork ? { head_repo: fork, maintainer_can_modify: isOwnFork } : {};
    const { data } = await this.#transport.write(() =>
      this.#transport.rest((octokit) => octokit.pulls.create({ ...pull, ...ofFork, draft: true })),
    );
    return data.html_url;
  }

  readFile(blobUrl: string): Promise<string> {
    return readFile(this.#transport, blobUrl);
  }

  async #connect(): Promise<Account> {
    return (this.#account ??= await readAccount(this.#transport));
  }

  async #readPull<T>(id: string, fields: string): Promise<T> {
    const { node } = await this.#transport.query<{ node: (T & { __typename: string }) | null }>(
      `query Pull($id: ID!) { node(id: $id) { __typename ... on PullRequest { ${fields} } } }`,
      { id },
    );
    if (!node) throw refused(NOT_FOUND);
    if (node.__typename !== 'PullRequest') throw refused('That is not a pull request.');
    return node;
  }

  #mutate(name: string, input: object): Promise<unknown> {
    const title = name.charAt(0).toUpperCase() + name.slice(1);
    const mutation = `mutation ${title}($input: ${title}Input!) { ${name}(input: $input) { clientMutationId } }`;
    return this.#transport.write(() => this.#transport.query(mutation, { input }));
  }
}
