import type { Instant } from '../time/day';
import type { List, ListItem } from './list-schema';

export type { List, ListItem };

export interface ListView extends List {
  /** How many of its items are unchecked. */
  open: number;
}

export interface ListItemView extends ListItem {
  kind: 'list-item';
  done: boolean;
  /** Its `orderKey` as a number. */
  position: number;
  /** The name of its list. */
  list: string;
  listTitle: string;
}

/** A list or a list item that is in Trash. */
export interface Removed {
  id: string;
  title: string;
  listTitle: string | null;
  trashedAt: Instant;
}

/** The word that reports each list action of a quick-add line, other than adding. */
export const LIST_ACTION_WORDS = {
  check: 'Checked',
  uncheck: 'Unchecked',
  remove: 'Removed',
  show: 'Opened',
};
