// How the window and the popover arrange Today.
import type { Domain } from '../../../src-shared/records';
import { inArea } from '../../kernel/records/areas';
import { BY_DUE, EFFECTIVE_PRIORITY } from '../../kernel/records/due-dates';
import { AT_HAND, DUE_BY_DAY_END, IN_TODAY_FOR, OVERDUE, PRESSING } from '../../kernel/records/today';
import { countSection, type Section } from '../../kernel/store/pages';
import type { Params, Store } from '../../kernel/store/store';

/** With more of the older overdue items than this, they leave the Today section and fold into one line. */
const MOST_OLDER_UNFOLDED = 3;

export const BY_PRIORITY = [EFFECTIVE_PRIORITY, ...BY_DUE];

/** An overdue item that fails this test is one of the older ones. */
const NEVER_FOLDS = `(due_key >= :yesterday OR starred OR own_priority IN ('P0', 'P1'))`;
const LATER_TODAY = `(due_key > :today AND ${DUE_BY_DAY_END} AND NOT ${OVERDUE})`;

/** A place among the overdue is a choice of its own, so an item that becomes late leads wherever it stood. */
export const placeName = (section: string, isOverdue: boolean): string =>
  section === 'Today' && isOverdue ? 'Today, overdue' : section;

/** The parts of the Today section, in order. An item is in the first whose condition it meets. */
const PARTS = [
  {
    name: placeName('Today', true),
    place: 1,
    when: `${OVERDUE} AND hand_order ->> 'section' = 'Today, overdue'`,
  },
  { name: 'Overdue', place: 0, when: OVERDUE },
  { name: 'Today', place: 1, when: `hand_order ->> 'section' = 'Today'` },
  { name: 'Later today', place: 4, when: LATER_TODAY },
  { name: 'To do', place: 2, when: `due_key = :today OR ${PRESSING}` },
  { name: 'Planned', place: 3, when: 'true' },
];

const ofPart = (value: (part: (typeof PARTS)[number]) => string | number) =>
  `CASE ${PARTS.map((part) => `WHEN ${part.when} THEN ${value(part)}`).join(' ')} END`;

/** What the user has placed by hand under this name comes first. */
const byHand = (name: string) => `iif(hand_order ->> 'section' = '${name}', hand_order ->> 'orderKey', '~')`;

const TODAY_ORDER = [
  ofPart(({ place }) => place),
  ofPart(({ name }) => byHand(name)),
  `NOT ${NEVER_FOLDS}`,
  `iif(${LATER_TODAY}, '', ${EFFECTIVE_PRIORITY})`,
  ...BY_DUE,
];

export const section = (name: string, where: string[], order: string[], area?: Domain): Section => ({
  name,
  table: 'items',
  where: where.map((each) => `${AT_HAND} AND ${each} AND ${inArea(area)}`),
  order,
});

/** `folded` is the section behind the overdue line, or null while there is no such line. */
export function arrangeToday(store: Store, params: Params, area?: Domain) {
  const { move, deadline, priority, plan } = IN_TODAY_FOR;
  const isOlder = `due_key < :yesterday AND ${deadline} AND NOT ${NEVER_FOLDS}`;
  const older = section('Overdue', [isOlder], [byHand('Overdue'), ...BY_DUE], area);
  const foldedCount = countSection(store, older, params);
  const folds = foldedCount > MOST_OLDER_UNFOLDED;
  const due = folds ? `${deadline} AND ${NEVER_FOLDS}` : deadline;
  return {
    shown: [
      section('Your move', [move], [byHand('Your move'), ...BY_PRIORITY], area),
      section('Today', [due, priority, plan], TODAY_ORDER, area),
    ],
    folded: folds ? older : null,
    foldedCount,
  };
}
