import { CalendarDays } from 'lucide-react';
import { SEPARATE_DAYS } from '../../../src-shared/contract/today';
import { addDays, type Day } from '../../../src-shared/time/day';
import { formatMonth } from '../../../src-shared/time/date-words';
import { call } from '../../api/bridge';
import { useNow } from '../../api/queries';
import { meetingLabel } from '../../components/calendar/meeting-day';
import { CaptureBox } from '../../components/capture/capture-box';
import { ItemsPage } from '../../components/page/items-page';
import { formatDay } from '../../../src-shared/time/date-words';
import { Empty } from '../../ui/controls/states';

function headingFor(section: string, today: Day): string {
  if (section.length < today.length) return formatMonth(section, today);
  return section === addDays(today, 1)
    ? `Tomorrow · ${formatDay(section, today)}`
    : formatDay(section, today);
}

export function UpcomingPage() {
  const { today } = useNow();
  async function fetch(slice: { offset: number; limit: number }) {
    const [page, days] = await Promise.all([
      call('upcoming.list', slice),
      call('calendar.ahead', { days: SEPARATE_DAYS }),
    ]);
    const near = days.map(({ day, meetings }) => ({
      name: day,
      count: page.sections.find(({ name }) => name === day)?.count ?? 0,
      note: meetings.map((meeting) => meetingLabel(meeting, day)).join(' · '),
    }));
    const sections = [
      ...near.filter(({ count, note }) => count > 0 || note !== ''),
      ...page.sections.filter(({ name }) => !near.some((day) => day.name === name)),
    ];
    return { ...page, sections: sections.map((each) => ({ ...each, name: headingFor(each.name, today) })) };
  }
  return (
    <ItemsPage
      title="Upcoming"
      subtitle="What is planned, due or back from a snooze, after today"
      source={{ key: ['upcoming.list', today], fetch }}
      mixed
      saysDay={(day, heading) => headingFor(day, today) === heading}
      empty={
        <Empty icon={CalendarDays} title="Nothing is scheduled">
          <p>Add a line with a day, such as “renew the certificate next tuesday”.</p>
        </Empty>
      }
    >
      <CaptureBox
        name="upcoming"
        placeholder="Add for tomorrow, or name a day"
        lands={{ planned: addDays(today, 1) }}
      />
    </ItemsPage>
  );
}
