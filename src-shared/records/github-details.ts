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
  /** What started the workflow run, such as `push`. */
  event?: string;
  /** It counts as failed because it was cancelled or needs someone's approval. */
  unfinished?: true;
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

interface Stack {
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
  flakes: FailingFlake[];
  /** GitHub may know more, so `github.loadDetails` would ask it. */
  stale: boolean;
}

/** A job that has failed and then passed on one commit. It is remembered for its whole repository. */
export interface Flake extends Pick<Job, 'name' | 'workflow'> {
  /** As `owner/repo`, in lower case. */
  repository: string;
  /** The latest failure that a pass followed. */
  failure: Job;
  passedAt: Instant | null;
  /** The address of the pull request on which that happened. */
  pull: string;
}

/** A flake that is failing again. `trackedBy` is the open todo to investigate it. */
export type FailingFlake = Flake & { trackedBy: string | null };

export interface Comment {
  by: string;
  text: string;
}

/** What was written on a pull request or an issue, in full. A refresh keeps only excerpts. */
export interface Discussion {
  body: string;
  comments: Comment[];
  /** Only the unresolved ones. */
  threads: { path: string; line: number | null; comments: Comment[] }[];
}

/** What a brief needs from GitHub beyond the cached details. None of it is stored. */
export interface BriefSources {
  /** Why GitHub could not be asked, or stopped answering. */
  problem: string | null;
  /** By the address of the pull request or issue. */
  discussions: Record<string, Discussion>;
  /** By the address of the failed job. */
  logs: Record<string, { end: string } | { problem: string }>;
}
