import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { Place } from '../../../src-shared/bridge';
import { latestUndo, showError } from '../act';
import type { PagedRows } from './paged-rows';
import { place, showDetail } from '../place';

/** How a list's rows relate to the open record, which is the one that the window's place names. */
export interface Opening<T> {
  recordOf: (row: T) => string | undefined;
  /** Called when a record is opened, but not when the open details only follow the cursor to it. */
  onOpened?: (id: string) => void;
  /** Called when a record is opened that has no row in the list, so that the page can widen its filters. */
  onMissing?: (id: string) => void;
  /** The open record may have a new id, so it is too early to say that its row has left. */
  isUnsure?: boolean;
}

/** Asks the list to scroll to a row, or to take the keyboard, or both. Each new object is a new request. */
export interface Reveal {
  index?: number;
  focus?: boolean;
}

/** A dialog does not count, because it works on behalf of whatever opened it. */
let listWasFocusedLast = false;
document.addEventListener('focusin', ({ target }) => {
  if (target instanceof Element && !target.closest('.overlay'))
    listWasFocusedLast = target.closest('.row-list') !== null;
});

const NOWHERE = { id: undefined, index: -1 };

/**
 * The cursor follows its row when the list reorders, and stays in place when the row leaves. While a record
 * is open, the cursor is on that record's row or on none. Undo takes it back to the row that was changed.
 */
export function useCursor<T extends { id: string; formerId?: string | null }>(
  rows: PagedRows<T>,
  opening: Opening<T> | undefined,
  onOpened: () => void,
) {
  const { page, query } = rows;
  const here = place.useValue();
  const openId = opening && here.id;
  const [cursor, setCursor] = useState<{ id: string | undefined; index: number }>(NOWHERE);
  const [reveal, setReveal] = useState<Reveal>({});
  /** The last place that has been dealt with. Any other was set from outside the list. */
  const handled = useRef<Place>(null);
  const searching = useRef<AbortController>(null);

  const fits = (row: T) => !openId || opening.recordOf(row) === openId;
  const drawn = page?.rows ?? [];
  /** The user has jumped to a row that has not been fetched yet. */
  const isOnItsWay = cursor.id === undefined && cursor.index >= 0;
  const own = drawn.find(
    (row) => cursor.id !== undefined && [row.id, row.formerId].includes(cursor.id) && fits(row),
  );
  const found = own ?? (openId && !isOnItsWay ? drawn.find(fits) : undefined);
  const index =
    page && found ? page.offset + drawn.indexOf(found) : Math.min(cursor.index, (page?.total ?? 0) - 1);
  const row = rows.rowAt(index);
  const current = row && fits(row) ? row : undefined;
  if (current && (current.id !== cursor.id || index !== cursor.index)) setCursor({ id: current.id, index });

  function open(id?: string) {
    searching.current?.abort();
    if (!opening || !place.get().id) return;
    showDetail(id);
    handled.current = place.get();
  }

  function moveTo(to: number) {
    const next = rows.rowAt(to);
    searching.current?.abort();
    setCursor({ id: next?.id, index: to });
    if (next) open(opening?.recordOf(next));
  }

  function findOpenRecord(onMissing?: () => void) {
    searching.current?.abort();
    const { signal } = (searching.current = new AbortController());
    setCursor(NOWHERE);
    rows.findOne(openId, fits, signal).then((hit) => {
      if (signal.aborted) return;
      if (!hit) return onMissing?.();
      setCursor({ id: hit.row.id, index: hit.index });
      setReveal({ index: hit.index, focus: onMissing !== undefined });
    }, showError);
  }

  const isSettled = page !== undefined && !query.isFetching && !query.isPlaceholderData && !opening?.isUnsure;
  const agree = useEffectEvent((filterChanged: boolean) => {
    const isNew = handled.current !== here;
    handled.current = here;
    if (!openId) return searching.current?.abort();
    if (isNew) {
      onOpened();
      opening.onOpened?.(openId);
      setReveal({ index: current && index, focus: true });
      if (current) searching.current?.abort();
      else findOpenRecord(() => opening.onMissing?.(openId));
    } else if (filterChanged) findOpenRecord();
    else if (row && !current && isSettled) {
      // Work in the list goes on to the next row. An edit in the details stays with its record.
      if (isOnItsWay || listWasFocusedLast) moveTo(index);
      else findOpenRecord();
    }
  });
  const lastIdentity = useRef(rows.identity);
  useLayoutEffect(() => {
    agree(lastIdentity.current !== rows.identity);
    lastIdentity.current = rows.identity;
  }, [here, rows.identity, row?.id, isSettled]);
  useLayoutEffect(() => () => searching.current?.abort(), []);

  const undo = latestUndo.useValue();
  const [followedUndo, setFollowedUndo] = useState(undo);
  /** Only a row that the cursor has been on is worth a search through the whole list. */
  const visited = useRef(new Set<string | undefined>());
  useLayoutEffect(() => void visited.current.add(cursor.id), [cursor.id]);

  const findRestored = useEffectEvent(async (ids: string[]) => {
    // An edit in the details stays with its record.
    if (ids.length === 0 || document.activeElement?.closest('.detail')) return;
    const isWanted = ({ id }: T) =>
      current && ids.includes(current.id) ? id === current.id : ids.includes(id);
    const { rows: fresh = [], offset = 0 } = (await query.refetch()).data ?? {};
    const near = fresh.find(isWanted);
    const isFar = !near && ids.some((id) => visited.current.has(id));
    if (isFar) return rows.findOne(ids.length === 1 ? ids[0] : undefined, isWanted);
    return near && { row: near, index: offset + fresh.indexOf(near) };
  });
  const land = useEffectEvent(({ row, index }: { row: T; index: number }) => {
    setCursor({ id: row.id, index });
    open(opening?.recordOf(row));
    setReveal({ index });
  });
  useLayoutEffect(() => {
    if (undo === followedUndo) return;
    let isLatest = true;
    void undo
      ?.then((ids) => findRestored(ids))
      .catch(showError)
      .then((hit) => {
        if (!isLatest) return;
        if (hit) land(hit);
        setFollowedUndo(undo);
      });
    return () => void (isLatest = false);
  }, [undo, followedUndo]);

  return {
    /** An Undo is under way, so it is not known yet which row the next key is meant for. */
    isReturning: undo !== followedUndo,
    index,
    current,
    isOnItsWay,
    hasOpenRecord: Boolean(openId),
    reveal,
    moveTo,
    closeRecord: () => open(),
    clear: () => setCursor(NOWHERE),
  };
}
