import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useCallback,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { handleKeys, isField, useShortcuts, type KeyMap } from '../keyboard/keys';
import { useHeldKeys } from '../keyboard/held-keys';
import { lineAt, lineOf, type PagedRows } from './paged-rows';
import { useReorder, type Reorder } from './row-reorder';
import type { Selection } from './selection';
import { pressTick } from './ticking';
import './row-list.css';
import { keyMapOf, showContextMenu, usePaletteCommands, type Command } from '../keyboard/commands';
import { MeasuredLine } from './measured-line';
import { pressButtonsOnce } from '../controls/once';
import { chooseCommand } from '../controls/picker';
import { Loading } from '../controls/states';

/** These stand in for a line's height until it has been drawn and measured. */
const HEADING_HEIGHT = 34;
const ROW_HEIGHT = 46;
const PAGE_ROWS = 10;

interface Props<T extends { id: string }> {
  label: string;
  rows: PagedRows<T>;
  selection: Selection<T>;
  renderRow: (row: T, section: string) => ReactNode;
  empty: ReactNode;
  keys?: KeyMap;
  onOpen?: (row: T) => void;
  /** What can be done to some rows. It gives the selection its keys, its menus and its part of the palette. */
  commandsFor?: (rows: T[]) => Command[];
  reorder?: Reorder<T>;
}

export const focusList = (): void => document.querySelector<HTMLElement>('.row-list')?.focus();

export const focusCapture = (): void => document.querySelector<HTMLElement>('.capture textarea')?.focus();

const onControl = (event: MouseEvent) =>
  (event.target as HTMLElement).closest('button, select, a, textarea') !== null;

/** A sectioned list of any length. Only the rows on screen exist, and the keyboard reaches all of them. */
export function RowList<T extends { id: string }>(props: Props<T>) {
  const { label, rows, selection, renderRow, empty, keys, onOpen } = props;
  const reorder = useReorder(rows, props.reorder, (row) => virtualizer.scrollToIndex(lineOf(sections, row)));
  const commandsFor = (chosen: T[]) =>
    (chosen.length > 0 ? [...(props.commandsFor?.(chosen) ?? []), ...reorder.commandsFor(chosen)] : []).map(
      (command) => ({
        ...command,
        run: () => Promise.resolve(command.run()).then(selection.unmark),
      }),
    );
  const commands = commandsFor(selection.targets);
  usePaletteCommands(commands);
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const holdKey = useHeldKeys(selection.readiness, scroller);
  const [first] = selection.targets;
  const commandKeys = keyMapOf(
    commands.map((command) =>
      first && command.keys?.includes('Space')
        ? { ...command, run: () => pressTick(first.id, command.run) }
        : command,
    ),
  );
  const { total = 0, sections = [] } = rows.page ?? {};
  const lines = total + sections.filter(({ name }) => name !== '').length;
  const shape = sections.map(({ name, count }) => name + count).join();

  const virtualizer = useVirtualizer({
    count: lines,
    getScrollElement: () => scroller.current,
    estimateSize: (line) => (lineAt(sections, line).heading === null ? ROW_HEIGHT : HEADING_HEIGHT),
    // A new key function is what makes the virtualizer measure again after the headings have moved.
    // eslint-disable-next-line react-hooks/exhaustive-deps
    getItemKey: useCallback((line: number) => line, [shape]),
    initialRect: { width: 0, height: 600 },
    overscan: 4,
  });
  const visible = virtualizer.getVirtualItems();
  const firstRow = lineAt(sections, visible[0]?.index ?? 0).row;
  const showFrom = useEffectEvent(rows.showFrom);
  useEffect(() => showFrom(firstRow), [firstRow]);

  const { reveal } = selection;
  const revealed = useRef(reveal);
  const hasOwnRows = rows.page !== undefined && !rows.query.isPlaceholderData;
  const follow = useEffectEvent(({ index, focus }: typeof reveal) => {
    if (index !== undefined) virtualizer.scrollToIndex(index === 0 ? 0 : lineOf(sections, index));
    const active = document.activeElement;
    if ((focus || active === document.body) && !active?.closest('.detail, .overlay'))
      scroller.current?.focus({ preventScroll: true });
  });
  useEffect(() => {
    if (!hasOwnRows || revealed.current === reveal) return;
    follow((revealed.current = reveal));
  }, [reveal, hasOwnRows]);

  // The focus falls away with a list's last row. When rows come back, as after Undo, so does the focus.
  const hasRows = total > 0;
  const hadRows = useRef(false);
  useEffect(() => {
    if (hasRows && hadRows.current && document.activeElement === document.body) scroller.current?.focus();
    hadRows.current ||= hasRows;
  }, [hasRows]);

  // The record in the details has its keys also while nothing has the focus, as after a click on blank space.
  useShortcuts(
    selection.hasOpenRecord ? commandKeys : {},
    (event) => event.target === document.body && !event.repeat,
  );

  if (!rows.page || rows.query.error) return <Loading query={rows.query} />;
  if (total === 0 && !sections.some(({ note }) => note)) return empty;

  const go = (target: number, mark?: 'range') => () => {
    const row = selection.moveTo(target, mark);
    virtualizer.scrollToIndex(row === 0 ? 0 : lineOf(sections, row));
  };
  const { index, current, marked } = selection;
  const movement: KeyMap = {
    ArrowDown: go(index + 1),
    j: go(index + 1),
    ArrowUp: index <= 0 ? focusCapture : go(index - 1),
    k: go(index - 1),
    'Shift+ArrowDown': go(index + 1, 'range'),
    'Shift+ArrowUp': go(index - 1, 'range'),
    PageDown: go(index + PAGE_ROWS),
    PageUp: go(index - PAGE_ROWS),
    Home: go(0),
    End: go(total - 1),
    'Mod+a': selection.markAll,
    '.': () => commands.length > 0 && chooseCommand(commands),
    Enter: current && onOpen && (() => onOpen(current)),
    Escape: marked.size > 0 ? selection.unmark : undefined,
  };

  function renderLine(line: number) {
    const { heading, section, row: at } = lineAt(sections, line);
    if (heading !== null) {
      const note = sections.find(({ name }) => name === heading)?.note;
      return (
        <div
          role="row"
          className="list-heading"
          data-alarming={heading === 'Overdue'}
          aria-rowindex={line + 1}
        >
          <div role="rowheader">{heading}</div>
          {note && <div role="gridcell">{note}</div>}
        </div>
      );
    }
    const row = rows.rowAt(at);
    if (!row) return null;
    return (
      <div
        id={`${id}-${at}`}
        role="row"
        className="list-row"
        aria-rowindex={line + 1}
        aria-selected={marked.size > 0 ? marked.has(row.id) : row === current}
        data-cursor={row === current}
        data-record={row.id}
        {...reorder.dragPropsFor(row, at)}
        onMouseDown={(event) => {
          if (isField(event.target)) return;
          // Focus stays on the list, so that its keys work after a click on a row's button. A drag
          // only starts from a press that is left alone.
          if (onControl(event) || !event.currentTarget.draggable) event.preventDefault();
          scroller.current?.focus({ preventScroll: true });
        }}
        onClick={(event) => {
          if (onControl(event)) return;
          const mark = event.shiftKey ? 'range' : event.ctrlKey || event.metaKey ? 'toggle' : undefined;
          selection.moveTo(at, mark);
          if (!mark) onOpen?.(row);
        }}
        onContextMenu={() => {
          if (!marked.has(row.id)) selection.moveTo(at);
          showContextMenu(commandsFor(marked.has(row.id) ? selection.targets : [row]));
        }}
      >
        <div role="gridcell">{renderRow(row, section)}</div>
      </div>
    );
  }

  function keyOf(line: number) {
    const { heading, row } = lineAt(sections, line);
    return heading === null ? (rows.rowAt(row)?.id ?? line) : `heading ${line}`;
  }

  const cursorIsDrawn = current && visible.some((line) => line.index === lineOf(sections, index));
  return (
    <div
      ref={scroller}
      className="row-list"
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-multiselectable
      {...pressButtonsOnce}
      aria-rowcount={lines}
      aria-activedescendant={cursorIsDrawn ? `${id}-${index}` : undefined}
      onFocus={(event) =>
        selection.isEmpty && event.target.matches('.row-list:focus-visible') && selection.moveTo(0)
      }
      onKeyDown={(event) => {
        if (event.target !== event.currentTarget || holdKey(event)) return;
        // A held key would go on to act on each row that takes the place of the last.
        if (event.repeat && !/^(?:Arrow|Page|Tab$|[jk]$)/.test(event.key)) event.preventDefault();
        handleKeys(event, { ...movement, ...commandKeys, ...keys });
      }}
    >
      <div role="rowgroup" style={{ height: virtualizer.getTotalSize() }}>
        {visible.map(({ index: line, start }) => (
          <MeasuredLine key={keyOf(line)} line={line} top={start} onHeight={virtualizer.resizeItem}>
            {renderLine(line)}
          </MeasuredLine>
        ))}
      </div>
    </div>
  );
}
