// What an item's row says on its second line: why it is here. Most rows have none.
import type { ReactNode } from 'react';
import { plural } from '../../../src-shared/text';
import { daysBetween } from '../../../src-shared/time/day';
import { localOf, type Moment } from '../../../src-shared/time/moment';
import { withoutBlocked } from '../../../src-shared/rules/blocked';
import { isParked, waitLine } from '../../../src-shared/rules/wait';
import type { ItemView, WaitingView } from '../../../src-shared/rules/views';
import { isClosed } from '../../../src-shared/rules/views/item';
import { elapsed } from '../../ui/format';
import { ago } from '../../../src-shared/time/ago';
import { relativeDue } from '../../../src-shared/time/date-words';
import { ownPull, sizeOf } from '../github/pull-facts';
import { AboutWait } from './awaited';
import { moveFacts } from './move-facts';

export const isWaitingRow = (item: ItemView): item is WaitingView => 'waitingSince' in item;

function waitFact({ waitingSince }: WaitingView, now: Moment): ReactNode {
  const days = daysBetween(localOf(waitingSince, now.zone), now.today);
  return days > 0 ? `For ${plural(days, 'day')}` : 'Since today';
}

/** Such as “Waits until sdk#55 merges”, or “Ready: sdk#55 merged 9 hours ago”. */
function conditionFact(item: ItemView, now: Moment): ReactNode {
  const line = waitLine(item, (due) => relativeDue(due, now.today));
  if (!item.wait || !line) return null;
  const at = item.waitState?.at;
  return <AboutWait wait={item.wait} text={at ? `${line} ${ago(at, now)}` : line} />;
}

/** A workstream's row has a meter of all its work, so a count of its pull requests alone would contradict it. */
function statusFact({ type, status }: ItemView): string {
  const words = withoutBlocked(status);
  return type === 'Workstream' ? words.replace(/^\d+\/\d+ PRs merged[,;.]?\s*/, '') : words;
}

/** The state of an item on which nobody has a move. */
function stateFacts(item: ItemView): ReactNode[] {
  const pull = ownPull(item);
  return [
    item.ref !== item.title && item.ref,
    !pull?.mine && pull?.author,
    item.blocked && !/wait/i.test(item.status) && 'Waiting',
    statusFact(item),
    pull && sizeOf(pull),
    ['Workstream', 'Issue', 'Process'].includes(item.type) &&
      !item.blocked &&
      !isParked(item) &&
      item.next?.text,
  ];
}

function moveOrStateFacts(item: ItemView, now: Moment, compact: boolean): ReactNode[] {
  const move = item.moveDetail;
  if (!move) return stateFacts(item);
  return [
    ...moveFacts(item, move, compact),
    !isWaitingRow(item) && move.kind !== 'chase' && elapsed(move.since, now),
  ];
}

export interface RowLook {
  /** The list holds both todos and reminders. */
  mixed: boolean;
  /** The list is narrow, so its rows say less. */
  compact: boolean;
  /** The heading that the row stands under. */
  section: string;
  /** The page or that heading says the day on which the item is due. */
  isDueDaySaid?: boolean;
}

/** What the row says about why it is here, most telling first. */
export function factsOf(item: ItemView, now: Moment, { compact }: RowLook): ReactNode[] {
  return [
    isWaitingRow(item) && item.move !== 'mine' && waitFact(item, now),
    item.reply && !isClosed(item) && `${item.reply.from} replied ${ago(item.reply.at, now)}`,
    !item.done && conditionFact(item, now),
    ...moveOrStateFacts(item, now, compact),
  ];
}
