// The parts of a brief that come from GitHub. Anyone can name a branch, a file or a job, so those are quoted too.
import type { PullSummary } from '../../../../src-shared/records/github';
import type {
  BriefSources,
  Comment,
  FailingFlake,
  GitHubDetails,
  Job,
  PullDetails,
} from '../../../../src-shared/records/github-details';
import { plural } from '../../../../src-shared/text';
import { repositoryOf } from '../../../connections/github';
import { quote, quoteIfAny, section } from '../quote';

const LONGEST_COMMENT = 3000;
const MOST_JOBS = 20;
const MOST_THREADS = 30;

const commentQuote = ({ by, text }: Comment) => quote(`${by}: ${text}`, LONGEST_COMMENT);

/** The paragraphs of the first entries, and a line that counts the rest. */
function firstOf(entries: string[][], most: number): string[] {
  const rest = entries.length > most ? [`GitHub has ${entries.length - most} more.`] : [];
  return [...entries.slice(0, most).flat(), ...rest];
}

export function jobParagraphs({ name, workflow, url }: Job, { logs }: BriefSources): string[] {
  const log = logs[url ?? ''];
  const heading = quote([workflow ? `${workflow} / ${name}` : name, url ?? ''].join('\n'));
  if (!log) return [heading];
  return 'end' in log
    ? [heading, 'The end of its log:', quote(log.end)]
    : [heading, 'Its log was not read:', quote(log.problem)];
}

function flakeSentence({ failure, pull, trackedBy }: FailingFlake): string {
  const tracked = trackedBy ? ` ${trackedBy} tracks it.` : '';
  return `This job may be a flake: it failed and then passed on commit ${failure.commit.slice(0, 7)} of ${pull}.${tracked}`;
}

function failedJobs({ url, jobs }: PullDetails, flakes: FailingFlake[], sources: BriefSources): string[][] {
  const known = flakes.filter(({ repository }) => repository === repositoryOf(url));
  return jobs
    .filter(({ result }) => result === 'failed')
    .map((job) => [
      ...jobParagraphs(job, sources),
      ...known
        .filter(({ name, workflow }) => name === job.name && workflow === job.workflow)
        .map(flakeSentence),
    ]);
}

function unresolvedThreads({ url, threads }: PullDetails, { discussions }: BriefSources): string[][] {
  const whole = discussions[url]?.threads.map(({ path, line, comments }) => [
    'A thread on:',
    quote(line ? `${path}:${line}` : path),
    ...comments.map(commentQuote),
  ]);
  return (
    whole ?? threads.map((thread) => ['The start of a thread on:', quote(thread.path), commentQuote(thread)])
  );
}

export function issueSections({ issue }: GitHubDetails, { discussions }: BriefSources): string[] {
  if (!issue) return [];
  return [
    `## Issue ${issue.url}`,
    ...quoteIfAny(issue.body),
    ...section('### Latest comments', discussions[issue.url]?.comments.map(commentQuote) ?? []),
  ];
}

export function pullSections(
  pull: PullSummary,
  { pulls, flakes }: GitHubDetails,
  sources: BriefSources,
): string[] {
  const details = pulls.find(({ url }) => url === pull.url);
  const heading = [`## Pull request ${pull.url}`, quote(pull.title)];
  if (pull.state !== 'open' || !details) return [...heading, `It is ${pull.state}.`];
  const discussion = sources.discussions[pull.url];
  const facts = [
    pull.draft ? 'Draft' : 'Open',
    `checks: ${pull.checks}`,
    pull.decision && `review: ${pull.decision}`,
    pull.conflicts && 'has conflicts',
    pull.queue && `merge queue: ${pull.queue}`,
    `+${details.additions} −${details.deletions} in ${plural(details.changedFiles, 'file')}`,
    `head ${pull.headOid}`,
  ];
  const reviews = (pull.opinions ?? []).map(({ by, verdict, text }) =>
    commentQuote({ by: `${by} (${verdict})`, text }),
  );
  return [
    ...heading,
    facts.filter(Boolean).join(' · '),
    quote(`Branch: ${details.branch}\nBase: ${details.base}`),
    ...section('### Description', quoteIfAny(discussion?.body)),
    ...section('### Reviews', reviews),
    ...section('### Latest comments', discussion?.comments.map(commentQuote) ?? []),
    ...section('### Unresolved threads', firstOf(unresolvedThreads(details, sources), MOST_THREADS)),
    ...section('### Failed jobs', firstOf(failedJobs(details, flakes, sources), MOST_JOBS)),
  ];
}
