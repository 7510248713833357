import { Bot, Copy, ExternalLink, Eye, Hammer, Paperclip, Play } from 'lucide-react';
import type { ItemView } from '../../../src-shared/rules/views';
import { act, openLink } from '../../ui/act';
import { nextActionOf, performStep } from '../github/next-action';
import { chooseMailToLink } from '../mail/files';
import { giveToAgent } from '../work/give-to-agent';
import { startWork } from '../work/start-work';
import { copyNudge } from './nudge';
import { idsOf, named } from './subjects';
import { isOpen, type ItemAction } from './action';

/** Where to act on an item: the comment or pull request of its move, or else its own link. */
export function linkOf(item: ItemView): string | null {
  const move = item.moveDetail;
  return move?.quoteUrl ?? move?.url ?? item.link;
}

/** These take up the work that an item stands for. */
export const WORKING_ACTIONS = {
  nextStep: {
    label: 'Do the next step on GitHub',
    icon: Play,
    keys: ['g'],
    single: true,
    applies: (item) => isOpen(item) && nextActionOf(item) !== null,
    run: ([item]) => {
      const action = item && nextActionOf(item);
      return action && performStep(item.id, action);
    },
  },
  work: {
    label: 'Work on it',
    icon: Hammer,
    keys: ['w'],
    single: true,
    applies: isOpen,
    run: ([item]) => item && startWork(item),
  },
  giveToAgent: {
    label: 'Give to an agent',
    synonyms: 'delegate claude codex',
    icon: Bot,
    keys: ['Shift+g'],
    applies: (item) => isOpen(item) && item.kind === 'todo' && !item.agent?.runsIn,
    run: giveToAgent,
  },
  markSeen: {
    label: 'Mark as seen',
    icon: Eye,
    keys: ['m'],
    applies: (item) => isOpen(item) && item.move === 'mine',
    run: (items) => act('moves.markSeen', { ids: idsOf(items) }, `Marked ${named(items)} as seen`),
  },
  copyNudge: {
    label: 'Copy a nudge',
    icon: Copy,
    keys: ['Shift+n'],
    single: true,
    applies: (item) => isOpen(item) && item.nudge !== null,
    run: ([item]) => item && copyNudge(item),
  },
  openLink: {
    label: 'Open link',
    icon: ExternalLink,
    keys: ['o'],
    single: true,
    applies: (item) => linkOf(item) !== null,
    run: ([item]) => {
      const link = item && linkOf(item);
      if (link) openLink(link);
    },
  },
  linkMail: {
    label: 'Link an .eml file…',
    icon: Paperclip,
    keys: ['Shift+m'],
    keyOnly: true,
    single: true,
    applies: isOpen,
    run: ([item]) => item && chooseMailToLink(item.id),
  },
} satisfies Record<string, ItemAction>;
