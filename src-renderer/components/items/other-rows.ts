import type { ReactNode } from 'react';
import { ITEM_KINDS } from '../../../src-shared/records';
import type { ItemView } from '../../../src-shared/rules/views';
import type { Command } from '../../ui/keyboard/commands';

/** A row that stands among items without being one, such as a suggestion or a workstream's heading. */
export interface OtherRow {
  id: string;
  kind: string;
}

/** What a list does with its rows that are not items. */
export interface OtherRows<Row extends OtherRow> {
  render: (row: Row) => ReactNode;
  open: (row: Row) => void;
  /** What the list offers beside the items' own actions. It is given all the chosen rows. */
  commandsFor: (rows: (ItemView | Row)[]) => Command[];
  /** The details of the row with this id, if it has any. */
  paneFor?: (id: string) => ReactNode;
}

export const isItem = (row: OtherRow): row is ItemView => ITEM_KINDS.some((kind) => kind === row.kind);
