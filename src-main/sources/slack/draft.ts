import { refUrl, type GitHubRef } from '../../../src-shared/github-ref';
import { LIMITS } from '../../../src-shared/limits';
import type { TodoType } from '../../../src-shared/records';
import { shorten } from '../../../src-shared/text';
import { defaultPriority, guidelineKind } from '../../../src-shared/todos/guidelines';
import { classify } from './classify';

const STATUS: Partial<Record<TodoType, string>> = { Review: 'Pending', Issue: 'Open' };

export const quoted = (text: string): string => shorten(text, LIMITS.notes / 10).replace(/^/gm, '> ');

/** The todo that a message stands for. Of several pull requests or issues, it follows the first that `isFree`. */
export function draftOf(
  { text, permalink }: { text: string; permalink: string | null },
  guidelines: string,
  isFree: (ref: GitHubRef) => boolean,
) {
  const { type, refs, title } = classify(text);
  const ref = type === 'General' ? undefined : (refs.find(isFree) ?? refs[0]);
  const status = STATUS[type] ?? '';
  const urls = [...(ref ? [ref] : []), ...refs].map(refUrl);
  const links = [permalink ?? [], urls].flat();
  const todo = {
    description: ref ? `${ref.owner}/${ref.repo}#${ref.number} ${title}`.trim() : title,
    type,
    status,
    priority: defaultPriority(guidelines, guidelineKind(type, status)),
    links: [...new Set(ref ? [refUrl(ref), ...links] : links)].slice(0, LIMITS.labels),
    notes: ['Source: Slack saved', permalink, text && quoted(text)].filter(Boolean).join('\n\n'),
  };
  return { todo, ref };
}
