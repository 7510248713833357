import type { Instant } from '../time/day';

interface Kept {
  id: string;
  /** Names the imported row that this came from, so that a second import adds nothing. */
  origin: string | null;
  createdAt: Instant;
  updatedAt: Instant;
  trashedAt: Instant | null;
}

export interface List extends Kept {
  /** Its file name, without `.md`. No two lists outside Trash share one, in any letter case. */
  name: string;
  title: string;
  description: string;
  /** Words that send a line to this list. A lone `X` in one stands for the item. */
  triggers: string[];
  formatNotes: string;
}

export interface ListItem extends Kept {
  listId: string;
  text: string;
  /** Lower comes first. */
  position: number;
  doneAt: Instant | null;
}

export interface ListView extends List {
  open: number;
}

export interface ListItemView extends ListItem {
  kind: 'list-item';
  done: boolean;
  /** Its list's name. */
  list: string;
  listTitle: string;
}

/** A removed list or item. */
export interface Removed {
  id: string;
  title: string;
  listTitle: string | null;
  trashedAt: Instant;
}

/** What a quick-add line did, when it did not add. */
export const DID_WORDS = { check: 'Checked', uncheck: 'Unchecked', remove: 'Removed', show: 'Opened' };
