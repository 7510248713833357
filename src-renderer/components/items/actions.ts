import {
  AlarmClock,
  Bell,
  BellOff,
  Bot,
  CalendarCheck,
  CalendarDays,
  CalendarOff,
  CircleCheck,
  Copy,
  ExternalLink,
  Eye,
  Flag,
  Hourglass,
  Hash,
  Layers,
  Hammer,
  Paperclip,
  Play,
  RotateCcw,
  SkipForward,
  Star,
  Sun,
  SunDim,
  Trash2,
  type LucideIcon,
} from 'lucide-react';
import { DEFAULT_PRIORITY, type Priority } from '../../../src-shared/records';
import { dayOf } from '../../../src-shared/time/day';
import { snoozeEnd } from '../../../src-shared/time/date-words';
import { isSnoozed } from '../../../src-shared/time/moment';
import type { ItemView } from '../../../src-shared/rules/views';
import { isClosed, isInTrash } from '../../../src-shared/rules/views/item';
import { isParked } from '../../../src-shared/rules/wait';
import { titleWaits } from '../../../src-shared/rules/waiting';
import { currentMoment } from '../../api/queries';
import { act, openLink } from '../../ui/act';
import type { Command } from '../../ui/keyboard/commands';
import { tickNow } from '../../ui/list/ticking';
import { nextActionOf, performStep } from '../github/next-action';
import { chooseMailToLink } from '../mail/files';
import { giveToAgent } from '../work/give-to-agent';
import { startWork } from '../work/start-work';
import { AREA_ICONS, chooseArea } from './area';
import { changeKind } from './kinds';
import { isPlannedToday, setPlan } from './plan';
import { chooseLabel, chooseWorkstream } from './organise-pickers';
import { copyNudge } from './nudge';
import { choosePriority } from './priority-picker';
import { confirmAndRemove } from './remove';
import { movedOnText, skip, unlessSkipping } from './series-changes';
import { idsOf, named, when } from './subjects';
import { chooseWhen } from './when-picker';
import { askDate } from './date-picker';

export interface ItemAction {
  label: string;
  icon: LucideIcon;
  /** The first is the one shown. */
  keys: string[];
  applies: (item: ItemView) => boolean;
  run: (items: ItemView[]) => unknown;
  /** Makes no sense for several items at once. */
  single?: boolean;
  /** It is offered when it suits any of the selected items, and leaves the others as they are. */
  partial?: boolean;
  keyOnly?: Command['keyOnly'];
  synonyms?: Command['synonyms'];
}

const isOpen = (item: ItemView) => !isClosed(item) && !item.trashedAt;

const canBeReminder = (item: ItemView) => isOpen(item) && item.kind === 'todo' && item.type !== 'Workstream';

/** Where to act on an item: the comment or pull request of its move, or else its own link. */
export function linkOf(item: ItemView): string | null {
  const move = item.moveDetail;
  return move?.quoteUrl ?? move?.url ?? item.link;
}

export const hasPriority = (item: ItemView) => item.priorityByHand || item.ownPriority !== DEFAULT_PRIORITY;

export const prioritise = (items: ItemView[], priority: Priority | null) =>
  act(
    'items.prioritise',
    { ids: idsOf(items), priority },
    priority ? `Set ${named(items)} to ${priority}` : `Removed the priority of ${named(items)}`,
  );

/** A snooze quiets a move, or the alert of a deadline that has come. Anything else is put off with When. */
function canSnooze(item: ItemView): boolean {
  const now = currentMoment();
  const alerts = item.due !== null && dayOf(item.due) <= now.today;
  return isOpen(item) && (alerts || item.move === 'mine' || item.moveDetail !== null || isSnoozed(item, now));
}

/** Everything that can be done to todos and reminders. Keys, buttons and menus all come from here. */
export const ITEM_ACTIONS = {
  complete: {
    label: 'Complete',
    icon: CircleCheck,
    keys: ['Space', 'c'],
    applies: isOpen,
    run: (items) =>
      tickNow(items, (open) =>
        act('items.complete', { ids: idsOf(open) }, (completed) => movedOnText('Completed', completed)),
      ),
  },
  reopen: {
    label: 'Reopen',
    icon: RotateCcw,
    keys: ['Space', 'c'],
    applies: (item) => isClosed(item) && !isInTrash(item),
    run: (items) => act('items.reopen', { ids: idsOf(items) }, `Reopened ${named(items)}`),
  },
  restore: {
    label: 'Restore',
    icon: RotateCcw,
    keys: ['r'],
    applies: isInTrash,
    run: (items) => act('items.restore', { ids: idsOf(items) }, `Restored ${named(items)}`),
  },
  planToday: {
    label: 'Plan for today',
    icon: Sun,
    keys: ['t'],
    keyOnly: true,
    partial: true,
    applies: (item) =>
      isOpen(item) && (!isPlannedToday(item) || item.blocked || isParked(item) || titleWaits(item)),
    run: (items) => setPlan(items.filter(isOpen), currentMoment().today),
  },
  unplan: {
    label: 'Remove today’s plan',
    icon: SunDim,
    keys: ['t'],
    keyOnly: true,
    applies: (item) => isOpen(item) && isPlannedToday(item),
    run: (items) => setPlan(items, null),
  },
  when: {
    label: 'When…',
    synonyms: 'plan someday wait for blocked',
    icon: CalendarCheck,
    keys: ['Shift+t'],
    applies: isOpen,
    run: (items) => chooseWhen(items),
  },
  snooze: {
    label: 'Snooze',
    icon: AlarmClock,
    keys: ['s'],
    applies: canSnooze,
    run: async (items) => {
      const clearable = items.some((item) => isSnoozed(item, currentMoment()));
      const followed = items.every((item) => item.observed !== null);
      const {
        due: until,
        untilActivity,
        details,
      } = (await askDate({ purpose: 'snooze', clearable, followed, subject: named(items) })) ?? {};
      if (until === undefined) return;
      const said =
        until || untilActivity
          ? `Snoozed ${named(items)} until ${snoozeEnd({ snoozedUntil: until }, when)}`
          : `Woke ${named(items)}`;
      await act(
        'items.snooze',
        { ids: idsOf(items), until, untilActivity, secondPass: details?.secondPass },
        said,
      );
    },
  },
  putOff: {
    label: 'When: a later day',
    icon: CalendarCheck,
    keys: ['s'],
    keyOnly: true,
    applies: isOpen,
    run: (items) => chooseWhen(items, { start: 'tomorrow' }),
  },
  reschedule: {
    label: 'Deadline…',
    synonyms: 'due date reschedule',
    icon: CalendarDays,
    keys: ['d'],
    applies: isOpen,
    run: async (items) => {
      const dues = items.map(({ due }) => due);
      const current = items.length === 1 ? { from: dues[0] } : { several: dues };
      const {
        due,
        details,
        each = [],
      } = (await askDate({
        purpose: 'due',
        clearable: dues.some(Boolean),
        ...current,
        subject: named(items),
      })) ?? {};
      if (due === undefined) return;
      if (due === null) return unlessSkipping(items, 'clear-date');
      const own = Object.fromEntries(
        each.map((one, at) => [items[at]?.id ?? '', { due: one.due, ...one.details }]),
      );
      const keepsDays = each.some((one) => dayOf(one.due) !== dayOf(due));
      await act(
        'items.reschedule',
        { ids: idsOf(items), due, ...details, own, keepTimes: items.length > 1 },
        `${keepsDays ? `Changed the time of ${named(items)}` : `Moved ${named(items)} to ${when(due)}`}${items.some(({ repeat }) => repeat) ? ', this time only' : ''}`,
      );
    },
  },
  wait: {
    label: 'When: after something happens',
    icon: Hourglass,
    keys: ['Shift+w'],
    keyOnly: true,
    applies: isOpen,
    run: (items) => chooseWhen(items, { start: 'wait' }),
  },
  skip: {
    label: 'Skip this occurrence',
    icon: SkipForward,
    keys: ['Shift+s'],
    applies: (item) => isOpen(item) && item.repeat !== null,
    run: skip,
  },
  endSeries: {
    label: 'End the series',
    icon: CalendarOff,
    keys: ['Shift+e'],
    applies: (item) => isOpen(item) && item.repeat !== null,
    run: (items) => act('items.endSeries', { ids: idsOf(items) }, `${named(items)} will not repeat again`),
  },
  prioritise: {
    label: 'Set priority',
    icon: Flag,
    keys: ['p'],
    applies: isOpen,
    run: async (items) => {
      const priority = await choosePriority(items.some(hasPriority));
      if (priority !== undefined) await prioritise(items, priority);
    },
  },
  label: {
    label: 'Label',
    icon: Hash,
    keys: ['l'],
    applies: (item) => !isInTrash(item),
    run: (items) => chooseLabel(items, named(items)),
  },
  group: {
    label: 'Group under a workstream',
    synonyms: 'move to project',
    icon: Layers,
    keys: ['Shift+l'],
    applies: (item) => item.type !== 'Workstream' && !isInTrash(item),
    run: (items) => chooseWorkstream(items, named(items)),
  },
  area: {
    label: 'Set the area',
    icon: AREA_ICONS.work,
    keys: ['Shift+a'],
    applies: (item) => !isInTrash(item),
    run: chooseArea,
  },
  star: {
    label: 'Star or unstar',
    icon: Star,
    keys: ['f'],
    single: true,
    applies: (item) => !isInTrash(item),
    run: ([item]) => item && act('items.update', { id: item.id, starred: !item.starred }),
  },
  toTodo: {
    label: 'Turn into a todo',
    icon: CircleCheck,
    keys: ['Shift+k'],
    partial: true,
    applies: (item) => isOpen(item) && item.kind === 'reminder',
    run: (items) => changeKind(items.filter(isOpen), 'todo'),
  },
  toReminder: {
    label: 'Turn into a reminder',
    icon: Bell,
    keys: ['Shift+k'],
    partial: true,
    applies: canBeReminder,
    run: (items) => changeKind(items.filter(canBeReminder), 'reminder'),
  },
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
  dismiss: {
    label: 'Dismiss',
    synonyms: 'drop cancel',
    icon: BellOff,
    keys: ['x'],
    applies: isOpen,
    run: (items) => unlessSkipping(items, 'dismiss'),
  },
  remove: {
    label: 'Remove',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    applies: (item) => !isInTrash(item),
    run: confirmAndRemove,
  },
} satisfies Record<string, ItemAction>;

function suiting(items: ItemView[]): ItemAction[] {
  return Object.values<ItemAction>(ITEM_ACTIONS).filter(
    ({ single, partial, applies }) =>
      items.length > 0 &&
      !(single && items.length > 1) &&
      (partial ? items.some(applies) : items.every(applies)),
  );
}

/** The actions that menus offer for these items. */
export const actionsFor = (items: ItemView[]) => suiting(items).filter(({ keyOnly }) => !keyOnly);

/** Those, and the ones that have only a key. Of the actions that suit and share a key, the first has it. */
export const actionsWithKeysFor = (items: ItemView[]) =>
  suiting(items).filter(
    (action, _, all) => !action.keyOnly || all.find(({ keys }) => keys[0] === action.keys[0]) === action,
  );
