import { CalendarDays } from 'lucide-react';
import { addDays, type Day } from '../../../src-shared/time/day';
import { formatMonth } from '../../../src-shared/time/date-words';
import { call } from '../../api/bridge';
import { useNow } from '../../api/queries';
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
    const page = await call('upcoming.list', slice);
    return {
      ...page,
      sections: page.sections.map(({ name, count }) => ({ name: headingFor(name, today), count })),
    };
  }
  return (
    <ItemsPage
      title="Upcoming"
      subtitle="What is planned, due or back from a snooze, after today"
      source={{ key: ['upcoming.list', today], fetch }}
      mixed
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
