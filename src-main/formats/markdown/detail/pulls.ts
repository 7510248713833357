import { findGitHubRefs, refUrl, type GitHubRef } from '../../../../src-shared/text/github-ref';
import { LIMITS } from '../../../../src-shared/limits';
import { replaceMarkdownLinks } from '../../../../src-shared/text/links';
import type { Work } from '../../../../src-shared/records';
import { isSeparator, splitRow, withoutEmphasis } from '../table/cells';
import { AS_WRITTEN } from './sections';

const OWNERLESS = /^([\w.-]{1,100})#([1-9]\d{0,8})$/;
const COLUMNS = [/^(?:pr|pull request)s?$/i, /^(?:title|description)$/i, /^(?:status|state)$/i];

const plainRef = (cell: string) => withoutEmphasis(replaceMarkdownLinks(cell, (_label, url) => url));

function soleOwner(refs: GitHubRef[]): GitHubRef | undefined {
  const owners = new Set(refs.map(({ host, owner }) => `${host}/${owner}`.toLowerCase()));
  return owners.size === 1 ? refs[0] : undefined;
}

/** Completes `repo#12` with an owner, taken from the first group in `known` that names only one. */
function readRef(cell: string, known: GitHubRef[][]): string {
  if (cell.startsWith(AS_WRITTEN)) return cell.slice(AS_WRITTEN.length);
  const ref = plainRef(cell);
  const [, repo, number] = OWNERLESS.exec(ref) ?? [];
  if (!repo) return ref;
  const sameRepo = known.map((refs) => refs.filter((each) => each.repo.toLowerCase() === repo.toLowerCase()));
  const from = [...sameRepo, known.flat()].map(soleOwner).find(Boolean);
  if (!from) return ref;
  return from.host === 'github.com'
    ? `${from.owner}/${repo}#${number}`
    : refUrl({ ...from, repo, number: Number(number), kind: 'pull' });
}

/**
 * Reads the first table of pull requests, and returns the remaining lines as `left`. A table that holds more
 * than Tend has fields for also stays in `left`. `context` is text that may name the repositories' owners.
 */
export function readPulls(lines: string[], context: string): { pulls: Work['pulls']; left: string[] } | null {
  const titlesOf = (line = '') => splitRow(line).map(withoutEmphasis);
  const from = lines.findIndex(
    (line, at) => isSeparator(lines[at + 1] ?? '') && titlesOf(line).some((title) => COLUMNS[0]?.test(title)),
  );
  if (from < 0) return null;
  const columns = COLUMNS.map((name) => titlesOf(lines[from]).findIndex((title) => name.test(title)));
  const inContext = findGitHubRefs(context);
  const pulls: Work['pulls'] = [];
  let whole = true;
  let to = from + 2;
  for (; lines[to]?.includes('|') || lines[to]?.trim() === ''; to++) {
    const line = lines[to] ?? '';
    const cells = splitRow(line).map((cell) => cell.trim());
    if (!cells.some(Boolean)) continue;
    if (isSeparator(lines[to + 1] ?? '') && !cells[0]?.startsWith(AS_WRITTEN) && !lines[to - 1]?.trim())
      break;
    const [cell = '', title = '', status = ''] = columns.map((at) => cells[at]);
    const fits =
      pulls.length < LIMITS.labels && [cell, title, status].every(({ length }) => length <= LIMITS.title);
    const ref = fits ? readRef(cell, [findGitHubRefs(line), inContext]) : '';
    if (ref) pulls.push({ ref, title, status });
    whole &&= ref !== '' && cells.every((each, at) => each === '' || columns.includes(at));
  }
  return { pulls, left: whole ? [...lines.slice(0, from), ...lines.slice(to)] : lines };
}

/** With `exact`, a reference that reading would complete or tidy is marked to be left alone. */
export function writePulls(pulls: Work['pulls'], exact: boolean): string {
  const row = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  const changes = (ref: string) => OWNERLESS.test(ref) || plainRef(ref) !== ref || ref.startsWith(AS_WRITTEN);
  return [
    row(['PR', 'Title', 'Status']),
    '|----|-------|--------|',
    ...pulls.map(({ ref, title, status }) =>
      row([exact && changes(ref) ? AS_WRITTEN + ref : ref, title, status]),
    ),
  ].join('\n');
}
