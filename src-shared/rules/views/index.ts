import type { Actor, Domain, Item, ItemKind, Message, Priority } from '../../records';
import type { Day, Instant } from '../../time/day';
import type { WithAgent } from '../agent-move';
import type { WhoseMove } from '../move';
import type { NextStep } from '../next-step';

/** An item with everything that is derived for display. */
export interface ItemView extends Item, WhoseMove, WithAgent {
  /** The priority in force: the adjustment's, or else the user's own. */
  priority: Priority;
  effectivePriority: Priority;
  /** The user's own words. `status` is the one in force, which may be GitHub's. */
  ownStatus: string;
  next: NextStep | null;
  blocked: boolean;
  /** Work or Life, by the user's word (`domain`), a link to GitHub or Slack, or its workstream. */
  area: Domain | null;
  /** A polite reminder to copy and send. It is null unless a person is awaited. */
  nudge: string | null;
  /** What to do, such as `Fix CI`. */
  hint: string | null;
  /** The description without link syntax and without `ref`. */
  title: string;
  /** The PR or issue that it is about, as `repo#12`. */
  ref: string | null;
  /** Hint, ref and title in one line. */
  label: string;
  link: string | null;
  /** It is null while the workstream is in Trash. */
  workstream: { id: string; title: string } | null;
  /** What lines of text need to know. It is no part of the published JSON. */
  asides: { isSnoozed: boolean; inClosedWorkstream: boolean; awaitedTitle: string | null };
}

export type WaitingView = ItemView & {
  waitingOn: string | null;
  waitingSince: Instant;
};

export interface ItemDetail {
  item: ItemView;
  messages: Message[];
  /** A reminder's todo, or a todo's reminders. */
  related: ItemView[];
}

/** A slice of a long, sectioned list. The sections' counts add up to `total`. */
export interface Page<T> {
  total: number;
  /** A `note` is a quiet line under the heading. */
  sections: { name: string; count: number; note?: string }[];
  rows: T[];
  /** The position of the row that the slice asked to `locate`, or null if the list has none. */
  located?: number | null;
}

export interface SearchHit {
  kind: ItemKind | 'list-item';
  /** The name of a list item's list. */
  list?: string;
  id: string;
  title: string;
  closed: boolean;
  trashed?: true;
  /** The id of a list item's list, when it is the list that was moved to Trash. */
  trashedWith?: string;
  /** The day of a Logbook line, which is all that is left of its item. The id is then the line's. */
  logged?: Day;
  /** Nothing matched exactly, and this matches but for one slip. */
  guessed?: true;
}

export interface HistoryEntry {
  id: number;
  at: Instant;
  actor: Actor;
  /** The name of the computer from which its changes arrived. */
  computer: string | null;
  /** In the past tense: `Completed`. */
  action: string;
  direction: 'do' | 'undo' | 'redo';
  undone: boolean;
  /** How many todos, reminders and other named records it changed. */
  count: number;
  /**
   * How many records it is about, as the user would count them: those that the command was given. Some may have
   * needed no change, and others may have changed with them.
   */
  named: number;
  /** How many proposals it approved, which can differ from the records that they changed. */
  approved: number;
  /** The names of the settings that it changed. */
  settings: string[];
  /** False in one item's history when the entry changed other items too. */
  whole: boolean;
  /** The first few of them. `edits` say in words what changed: `Priority: P3 → P1`. */
  subjects: { id: string; title: string; fields: string[]; edits: string[]; why: string | null }[];
}

export interface Alert {
  title: string;
  body: string;
  /** The item to open, complete or snooze; null when the alert stands for several. */
  item: { kind: ItemKind; id: string } | null;
  /** The page that it opens when it has no item. By default, Today. */
  page?: string;
}
