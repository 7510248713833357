import { useNow, useRead } from '../../api/queries';
import { FreeTime } from '../../components/calendar/meeting-day';
import { MeetingStrip } from '../../components/calendar/meeting-strip';
import { CaptureBox } from '../../components/capture/capture-box';
import { ImportOffer } from '../../components/import/import-offer';
import { ItemsPage } from '../../components/page/items-page';
import { SourceTools } from '../../components/sources/sources';
import { NothingToday, TODAY_ROWS } from '../../components/today/today-rows';
import { formatDay } from '../../ui/format';

export function TodayPage() {
  const { today } = useNow();
  const counts = useRead('today.counts', {}).data;
  const fresh = counts?.todos === 0 && counts.reminders === 0;
  return (
    <ItemsPage
      title="Today"
      tools={<SourceTools />}
      subtitle={
        <>
          {formatDay(today, today)}
          <FreeTime />
        </>
      }
      source={TODAY_ROWS}
      mixed
      empty={<NothingToday>{fresh && <ImportOffer />}</NothingToday>}
    >
      <MeetingStrip />
      <CaptureBox name="today" />
    </ItemsPage>
  );
}
