import { useNow, useRead } from '../../api/queries';
import { FreeTime } from '../../components/calendar/meeting-day';
import { MeetingStrip } from '../../components/calendar/meeting-strip';
import { CaptureBox } from '../../components/capture/capture-box';
import { ImportOffer } from '../../components/import/import-offer';
import { ItemsPage } from '../../components/page/items-page';
import { SourceTools } from '../../components/sources/sources';
import { TodaysCloses } from '../../components/sweep/todays-closes';
import { NothingToday, TODAY_ORDER, todayRows } from '../../components/today/today-rows';
import { NowCard } from '../../components/work/now-card';
import { FinishedWork } from '../../components/work/offers';
import { formatDay } from '../../../src-shared/time/date-words';
import { SUGGESTION_ROWS } from '../../components/suggestions/suggestion-row';
import { goToItem, showDetail } from '../../ui/place';
import { AreaChoice, useArea } from './area-choice';
import { DayPick } from './day-pick';
import { DoneToday } from './done-today';
import './today.css';

export function TodayPage() {
  const { today } = useNow();
  const counts = useRead('today.counts', {}).data;
  const fresh = counts?.todos === 0 && counts.reminders === 0;
  const [area, setArea] = useArea();
  const finished = useRead('today.finished', { area }).data;
  const life = useRead('today.list', { area: 'life', limit: 0 }).data?.total ?? 0;
  const inAreas = { life, work: Math.max(0, (counts?.today ?? 0) - life) };
  const otherArea = area === 'work' ? 'life' : 'work';
  const canNarrow = area !== undefined || (inAreas.work > 0 && inAreas.life > 0);
  return (
    <ItemsPage
      title="Today"
      others={SUGGESTION_ROWS}
      tools={
        <>
          {canNarrow && <AreaChoice area={area} onChange={setArea} />}
          <SourceTools />
        </>
      }
      subtitle={
        <>
          {formatDay(today, today)}
          <FreeTime />
          {finished && finished.total > 0 && ` · ${finished.total} done`}
          {area && inAreas[otherArea] > 0 && ` · ${inAreas[otherArea]} more in ${otherArea}`}
        </>
      }
      source={todayRows(area)}
      reorder={TODAY_ORDER}
      footer={
        <>
          <TodaysCloses onOpen={(id) => goToItem({ kind: 'reminder', id })} />
          <div className="today-foot">
            {finished && <DoneToday {...finished} />}
            <DayPick area={area} />
          </div>
        </>
      }
      mixed
      empty={<NothingToday>{fresh && <ImportOffer />}</NothingToday>}
    >
      <MeetingStrip />
      <NowCard onOpen={showDetail} />
      <FinishedWork />
      <CaptureBox name="today" />
    </ItemsPage>
  );
}
