import { parseDate } from '@internationalized/date';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { Button, Calendar, CalendarCell, CalendarGrid, Heading, I18nProvider } from 'react-aria-components';
import type { Day } from '../../../src-shared/time/day';
import { dateLocale } from '../../../src-shared/time/date-words';
import './calendar.css';

interface Props {
  today: Day;
  /** The day that is marked, and whose month is shown. */
  marked: Day | null;
  earliest?: Day;
  autoFocus?: boolean;
  onPick: (day: Day) => void;
}

/** One month, from which a click or Enter picks a day. */
export function MonthCalendar({ today, marked, earliest, autoFocus, onPick }: Props) {
  const [browsed, setBrowsed] = useState({ from: marked, day: marked ?? today });
  const focused = browsed.from === marked ? browsed.day : (marked ?? today);
  return (
    <I18nProvider locale={dateLocale()}>
      <Calendar
        className="calendar"
        aria-label="Calendar"
        autoFocus={autoFocus}
        // With a value, picking that same day would report nothing.
        value={null}
        minValue={earliest ? parseDate(earliest) : null}
        focusedValue={parseDate(focused)}
        onFocusChange={(date) => setBrowsed({ from: marked, day: date.toString() })}
        onChange={(date) => onPick(date.toString())}
      >
        <div className="calendar-month">
          <Heading />
          <Button slot="previous" className="icon-button">
            <ChevronLeft />
          </Button>
          <Button slot="next" className="icon-button">
            <ChevronRight />
          </Button>
        </div>
        <CalendarGrid>
          {(date) => (
            <CalendarCell
              date={date}
              className="calendar-day"
              data-users-today={date.toString() === today}
              data-marked={date.toString() === marked}
            />
          )}
        </CalendarGrid>
      </Calendar>
    </I18nProvider>
  );
}
