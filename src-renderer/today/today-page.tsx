import { useNow, useRead } from '../api/queries';
import { GitHubTools } from '../github/tools';
import { ImportOffer } from '../import/import-offer';
import { CaptureBox } from '../quick-add/capture-box';
import { SlackTools } from '../slack/tools';
import { formatDay } from '../ui/format';
import { ItemsPage } from '../window/items-page';
import { NothingToday, TODAY_ROWS } from './today-rows';

export function TodayPage() {
  const { today } = useNow();
  const counts = useRead('today.counts', {}).data;
  const fresh = counts?.todos === 0 && counts.reminders === 0;
  return (
    <ItemsPage
      title="Today"
      tools={
        <>
          <GitHubTools />
          <SlackTools />
        </>
      }
      subtitle={formatDay(today, today)}
      source={TODAY_ROWS}
      mixed
      empty={<NothingToday>{fresh && <ImportOffer />}</NothingToday>}
    >
      <CaptureBox name="today" />
    </ItemsPage>
  );
}
