// What a todo's details show about its pull requests and its issue. It is cached, and is not part of the todo.
import type { Instant } from '../time/day';

/** One attempt at a check, or a status from a service outside GitHub Actions. */
export interface Job {
  name: string;
  workflow: string | null;
  result: 'passed' | 'failed' | 'running' | 'skipped';
  /** Its log. */
  url: string | null;
  /** The workflow run, which only GitHub Actions has. */
  runId: number | null;
  commit: string;
  /** When it ended, or started if it is still running. */
  at: Instant | null;
}

export interface Reviewer {
  /** A login, or a team as `org/team`. */
  name: string;
  bot: boolean;
  state: 'requested' | 'approved' | 'changes-requested' | 'commented';
  at: Instant | null;
}

/** An unresolved review thread, shown by its opening comment. */
export interface Thread {
  by: string;
  at: Instant | null;
  path: string;
  text: string;
  url: string;
  replies: number;
}

export interface Stack {
  /** The pull request nearest to the base branch has position 1. */
  position: number;
  size: number;
}

export interface PullDetails {
  url: string;
  branch: string;
  base: string;
  additions: number;
  deletions: number;
  changedFiles: number;
  /** The newest attempt at each job, failed ones first. A refresh reads them only when something has failed. */
  jobs: Job[];
  /** Every job has been read since the pull request last changed. */
  hasAllJobs: boolean;
  /** The attempts that Tend has seen pass or fail, on this commit and earlier ones, oldest first. */
  jobHistory: Job[];
  reviewers: Reviewer[];
  threads: Thread[];
  stack: Stack | null;
}

export interface GitHubDetails {
  /** Those of the todo's pull requests that have been fetched. Match them to `observed.pulls` by `url`. */
  pulls: PullDetails[];
  issue: { url: string; body: string } | null;
  /** GitHub may know more, so `github.loadDetails` would ask it. */
  stale: boolean;
}
