import { CalendarOff, Repeat } from 'lucide-react';
import type { Capture } from '../../../src-shared/language/capture';
import { unreadNotice } from '../../../src-shared/language/quick-add/unread-notice';
import { dayOf, timeOf } from '../../../src-shared/time/day';
import { describeRepeat } from '../../../src-shared/time/repeat-words';
import { firstDues } from '../../../src-shared/time/series';
import { useNow } from '../../api/queries';
import { formatDay, formatDue } from '../../../src-shared/time/date-words';

const DATES_SHOWN = 3;

/** Says which time words were not read, or spells out a repeat, so that neither is a surprise after saving. */
export function DateNote({ capture: { repeat, unread } }: { capture: Capture }) {
  const { today, zone } = useNow();
  if (unread.length > 0) {
    return (
      <p className="capture-advice" role="status">
        <CalendarOff /> {unreadNotice(unread)}
      </p>
    );
  }
  if (!repeat) return null;
  const dues = firstDues(repeat, zone, DATES_SHOWN);
  // The summary has the time of day, so it is repeated here only when it changes.
  const timesDiffer = new Set(dues.map(timeOf)).size > 1;
  const dates = dues.map((due) =>
    timesDiffer ? formatDue(due, today) : formatDay(dayOf(due), today, 'short'),
  );
  return (
    <p className="capture-advice" role="status">
      <Repeat />
      <span>
        <span className="capture-repeat">{describeRepeat(repeat)}</span>{' '}
        <span className="capture-dates">{dates.join(' · ')}</span>
      </span>
    </p>
  );
}
