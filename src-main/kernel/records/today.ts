// Which items are in Today, as SQL. Every condition needs the `todayParams`.
import type { Item } from '../../../src-shared/records';
import { whoseMove } from '../../../src-shared/rules/move';
import { isPriorityByHand } from '../../../src-shared/rules/priority';
import { addDays } from '../../../src-shared/time/day';
import type { Moment } from '../../../src-shared/time/moment';
import type { Store } from '../store/store';
import { untilChanged } from '../store/until-changed';
import { dateParams, hasComeSql, NOT_SNOOZED } from './due-dates';
import { items, itemsThatMayHaveMove, OPEN, PARKED } from './items';
import { readSettings } from './settings';
import { withSteps } from './workstream-list';

/** Due before the user's day ends, which may be after midnight. Tomorrow's date without a time is not. */
export const DUE_BY_DAY_END = '(due_key < :dayEnd AND due_key != :tomorrow)';
export const OVERDUE = `(due_key < :dayEnd AND due_key != :today AND ${hasComeSql('due_key')})`;

const MY_MOVE = 'id IN (SELECT value FROM json_each(:myMoves))';
export const ONLY_WAITS = 'id IN (SELECT value FROM json_each(:onlyWaiting))';
export const PRESSING = `(rank IN ('P0', 'P1') AND NOT ${ONLY_WAITS})`;

/** The user started the agent, so what it says shows even on an item that is put off or parked. */
const HAS_AGENT = 'id IN (SELECT value FROM json_each(:agentMoves))';

/** An item that is planned for later, or for Someday, stays out of Today unless its deadline comes. */
const NOT_PUT_OFF = `(planned IS NULL OR planned <= :today OR ${DUE_BY_DAY_END} OR ${HAS_AGENT})`;
/** So does an item that waits for an event. */
const NOT_PARKED = `id NOT IN (SELECT id FROM items WHERE ${PARKED} AND NOT ${DUE_BY_DAY_END} AND NOT ${HAS_AGENT})`;

/** The items that could be worked on now. Only these can be in Today. */
export const AT_HAND = `${OPEN} AND ${NOT_SNOOZED} AND ${NOT_PARKED}`;
export const NEITHER_DUE_NOR_MOVE = `NOT ${DUE_BY_DAY_END} AND NOT ${MY_MOVE}`;

/** Why an item that is at hand is in Today. No item meets two of these, or it would be listed and counted twice. */
export const IN_TODAY_FOR = {
  move: `${MY_MOVE} AND ${NOT_PUT_OFF}`,
  deadline: `${DUE_BY_DAY_END} AND NOT ${MY_MOVE}`,
  priority: `${PRESSING} AND ${NEITHER_DUE_NOR_MOVE} AND ${NOT_PUT_OFF}`,
  plan: `planned <= :today AND NOT ${PRESSING} AND ${NEITHER_DUE_NOR_MOVE}`,
};

/** The pending proposals that are the sweep's questions. */
export const SWEEP_QUESTION = `status = 'pending' AND source = 'sweep' AND verb = 'ask'`;

/** The questions that are answered on a row of Today, and are therefore counted nowhere else. */
export const ASKED_IN_TODAY = `(${SWEEP_QUESTION} AND EXISTS (SELECT 1 FROM items
  WHERE uid = proposals.target AND ${AT_HAND} AND (${Object.values(IN_TODAY_FOR).join(' OR ')})))`;

function readTodayParams(store: Store, now: Moment) {
  const { dayEndsAt, guidelines } = readSettings(store);
  const params = dateParams(now);
  const { mine = [], theirs = [] } = Object.groupBy(
    itemsThatMayHaveMove(store),
    (item) => whoseMove(withSteps(store, item), now).move ?? 'nobody',
  );
  const keysOf = (found: Item[]) => JSON.stringify(found.map(({ id }) => items.findKey(store, id)));
  return {
    ...params,
    yesterday: addDays(now.today, -1),
    dayEnd: `${params.tomorrow}T0${dayEndsAt}:00`,
    myMoves: keysOf(mine),
    agentMoves: keysOf(mine.filter(({ agent }) => agent?.moveId)),
    onlyWaiting: keysOf(
      theirs.filter(
        (item) => item.observed && (item.ownPriority > 'P1' || !isPriorityByHand(item, guidelines)),
      ),
    ),
  };
}

const keptParams = untilChanged<Readonly<ReturnType<typeof readTodayParams>>>();

/** They follow from the store and the minute, by the clock on the wall and in UTC. */
export const todayParams = ({ store, now }: { store: Store; now: Moment }) =>
  keptParams(store, [now.today, now.local, now.instant.slice(0, 16)].join(), () =>
    readTodayParams(store, now),
  );
