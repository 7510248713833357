import type { Message, Item } from '../../../../src-shared/records';
import type { Reason } from '../../../../src-shared/records/sweep';
import type { Moment } from '../../../../src-shared/time/moment';

/** What the user answered to one earlier proposal. */
export interface Lesson {
  /** `traitsOf` the reminder, as it was then. */
  traits: string[];
  reason: Reason | null;
  answer: 'completed' | 'dismissed' | 'kept';
}

/** Everything that a sweep may know. */
export interface Board {
  now: Moment;
  /** When this is off, the sweep closes nothing by itself, and proposes even what it can prove. */
  autoSync: boolean;
  /** The date may be wrong, so the time that has passed proves nothing. */
  clockHasJumped?: boolean;
  open: Item[];
  /** Completed and dismissed reminders. */
  history: Item[];
  /** Every todo that is not in Trash. */
  todos: Item[];
  priorityNotes: { id: string; text: string }[];
  messages: Message[];
  lessons: Lesson[];
}
