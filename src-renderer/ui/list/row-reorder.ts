import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState, type DragEvent } from 'react';
import type { Command } from '../keyboard/commands';
import { lineOf, type PagedRows } from './paged-rows';

type Side = 'before' | 'after';

/** Lets the user order the rows of a list within their sections. */
export interface Reorder<T> {
  canMove: (row: T) => boolean;
  move: (row: T, side: Side, other: T) => unknown;
}

/** The commands and the drag handlers that move a row. Without `reorder` there are none. */
export function useReorder<T extends { id: string }>(
  rows: PagedRows<T>,
  reorder: Reorder<T> | undefined,
  reveal: (index: number) => void,
) {
  const [drag, setDrag] = useState<{ row: T; from: number; over?: number } | null>(null);
  const sections = rows.page?.sections ?? [];
  const headingsAbove = (index: number) => lineOf(sections, index) - index;
  const sideOf = (from: number, to: number): Side => (to < from ? 'before' : 'after');

  /** The row at `to`, if the one at `from` may take its place. */
  function targetAt(from: number, to: number): T | undefined {
    const other = rows.rowAt(to);
    const fits = other && to !== from && headingsAbove(to) === headingsAbove(from) && reorder?.canMove(other);
    return fits ? other : undefined;
  }

  function commandsFor([row, ...others]: T[]): Command[] {
    const drawnAt = rows.page?.rows.findIndex(({ id }) => id === row?.id) ?? -1;
    if (!row || others.length > 0 || drawnAt < 0 || !reorder?.canMove(row)) return [];
    const from = drawnAt + (rows.page?.offset ?? 0);
    const steps = [
      { to: from - 1, label: 'Move up', icon: ArrowUp, keys: ['Alt+ArrowUp'] },
      { to: from + 1, label: 'Move down', icon: ArrowDown, keys: ['Alt+ArrowDown'] },
    ];
    return steps.flatMap(({ to, ...look }) => {
      const other = targetAt(from, to);
      if (!other) return [];
      const run = () => {
        reveal(to);
        return reorder.move(row, sideOf(from, to), other);
      };
      return { ...look, run };
    });
  }

  function dragPropsFor(row: T, index: number) {
    if (!reorder?.canMove(row)) return {};
    const accepts = drag !== null && targetAt(drag.from, index) !== undefined;
    return {
      draggable: true,
      'data-dragged': drag?.row.id === row.id,
      'data-drop': accepts && drag.over === index ? sideOf(drag.from, index) : undefined,
      onDragStart: (event: DragEvent) => {
        event.dataTransfer.effectAllowed = 'move';
        setDrag({ row, from: index });
      },
      onDragOver: (event: DragEvent) => {
        if (accepts) event.preventDefault();
        if (drag && drag.over !== index) setDrag({ ...drag, over: index });
      },
      onDrop: () => {
        if (accepts) reorder.move(drag.row, sideOf(drag.from, index), row);
        setDrag(null);
      },
      onDragEnd: () => setDrag(null),
    };
  }

  return { commandsFor, dragPropsFor };
}
