import {
  Bookmark,
  Bot,
  BrushCleaning,
  FileText,
  GitPullRequest,
  Mail,
  Smartphone,
  Sprout,
  User,
  Laptop,
  type LucideIcon,
} from 'lucide-react';
import type { Actor } from '../../src-shared/records';
import type { HistoryEntry } from '../../src-shared/rules/views';

export const ACTOR_LOOKS: Record<Actor, { name: string; icon: LucideIcon }> = {
  user: { name: 'You', icon: User },
  agent: { name: 'An assistant', icon: Bot },
  sweep: { name: 'The sweep', icon: BrushCleaning },
  github: { name: 'GitHub', icon: GitPullRequest },
  slack: { name: 'Slack', icon: Bookmark },
  mail: { name: 'Mail', icon: Mail },
  file: { name: 'A file', icon: FileText },
  sync: { name: 'Another computer', icon: Laptop },
  phone: { name: 'Your phone', icon: Smartphone },
  system: { name: 'Tend', icon: Sprout },
};

export const whoMade = ({ actor, computer }: HistoryEntry): string => computer ?? ACTOR_LOOKS[actor].name;

export const directionOf = ({ direction }: HistoryEntry): string =>
  ({ do: '', undo: 'Undid: ', redo: 'Redid: ' })[direction];

/** Why, and what changed. Of several records it gives what they share, and then their names. */
export function detailsOf({ subjects, count, settings }: HistoryEntry): string[] {
  const [first] = subjects;
  if (!first)
    return settings.length > 0
      ? [settings.map((name) => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)).join(', ')]
      : [];
  if (count === 1) return [...(first.why ? [first.why] : []), ...first.edits];
  const results = subjects.map(({ edits }) => edits[0]?.replace(/: .* → /, ' → '));
  const shared = [subjects.map(({ why }) => why), results].flatMap(
    (values) => (new Set(values).size === 1 && values[0]) || [],
  );
  const named = subjects.map(({ title, why }) =>
    why && !shared.includes(why) ? `${title} (${why})` : title,
  );
  return [...shared, named.join(', ')];
}
