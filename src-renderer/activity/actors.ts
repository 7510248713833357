import { Bookmark, Bot, FileText, GitPullRequest, RefreshCw, Sprout, User, type LucideIcon } from 'lucide-react';
import type { Actor } from '../../src-shared/records';
import type { HistoryEntry } from '../../src-shared/views';

export const ACTOR_LOOKS: Record<Actor, { name: string; icon: LucideIcon }> = {
  user: { name: 'You', icon: User },
  agent: { name: 'An assistant', icon: Bot },
  sweep: { name: 'The sweep', icon: RefreshCw },
  github: { name: 'GitHub', icon: GitPullRequest },
  slack: { name: 'Slack', icon: Bookmark },
  file: { name: 'A file', icon: FileText },
  system: { name: 'Tend', icon: Sprout },
};

export const directionOf = ({ direction }: HistoryEntry): string => ({ do: '', undo: 'Undid: ', redo: 'Redid: ' })[direction];

/** What changed and why, for an entry about one record; for several, their names. */
export function detailsOf({ subjects, count }: HistoryEntry): string[] {
  const [first] = subjects;
  if (!first) return [];
  return count === 1 ? [...(first.why ? [first.why] : []), ...first.edits] : [subjects.map(({ title }) => title).join(', ')];
}
