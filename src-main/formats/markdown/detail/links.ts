import { findGitHubRefs, refUrl } from '../../../../src-shared/text/github-ref';
import { LIMITS } from '../../../../src-shared/limits';
import { findLinks, isWebUrl, replaceMarkdownLinks } from '../../../../src-shared/text/links';
import { readBullet } from '../../../../src-shared/text/markdown';

const LABEL =
  /^[*_]{0,2}(?:(?:github )?(?:pr|pull request|issue)|review|slack(?: message| thread)?|source|runbook|link|url)(?: link)?[*_]{0,2}:[*_]{0,2}/i;

const contentOf = (line: string) => readBullet(line)?.text ?? line.trim();

/** The address of a line that holds nothing else. */
export function soleLink(line: string): string | null {
  const text = contentOf(line);
  const url =
    text.startsWith('<') && text.endsWith('>')
      ? text.slice(1, -1)
      : findLinks(text).find((each) => each === text);
  return url && url.length <= LIMITS.title && isWebUrl(url) ? url : null;
}

export const writeLink = (url: string): string =>
  soleLink(url) === url ? url : `<${url.replace(/[\r\n]/g, '')}>`;

/** The addresses in a line or, failing that, its `owner/repo#12` references. */
export function linksIn(line: string): string[] {
  const sole = soleLink(line);
  const links = sole ? [sole] : findLinks(line);
  return links.length > 0 ? links : findGitHubRefs(line).map(refUrl);
}

/**
 * Returns the address that a line starts with. One further on, as in "None, but see …", is only a mention.
 */
export function leadingLink(line: string): string | null {
  const text = replaceMarkdownLinks(contentOf(line), (_label, url) => url);
  return soleLink(line) ?? linksIn(text.split(/\s/, 1)[0] ?? '')[0] ?? null;
}

export const isLabelled = (line: string): boolean => LABEL.test(contentOf(line));

/**
 * Returns the link of a line such as `PR: address`. A GitHub link must come straight after the label, because
 * Tend would track it. Any other link may come after other words.
 */
export function labelledLink(line: string): string | null {
  if (!isLabelled(line)) return null;
  const value = contentOf(line).replace(LABEL, '');
  return leadingLink(value) ?? findLinks(value).find((url) => findGitHubRefs(url).length === 0) ?? null;
}
