import { useState } from 'react';
import { plural } from '../../../src-shared/text';
import { isOverdue } from '../../../src-shared/time/moment';
import { useNow, useRead } from '../../api/queries';
import { FreeTime } from '../../components/calendar/meeting-day';
import { MeetingStrip } from '../../components/calendar/meeting-strip';
import { CaptureBox } from '../../components/capture/capture-box';
import { ImportOffer } from '../../components/import/import-offer';
import { ItemsPage } from '../../components/page/items-page';
import { RefreshButton } from '../../components/github/tools';
import { TodaysCloses } from '../../components/sweep/todays-closes';
import { OverdueLine } from '../../components/today/overdue-line';
import { NothingToday, todayOrder, todayRows } from '../../components/today/today-rows';
import { ReviewOffer } from '../../components/week/review';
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
  const now = useNow();
  const { today } = now;
  const counts = useRead('today.counts', {}).data;
  const fresh = counts?.todos === 0 && counts.reminders === 0;
  const working = useRead('agents.list', {}).data?.filter(({ state }) => state === 'working').length ?? 0;
  const [area, setArea] = useArea();
  const [isUnfolded, setUnfolded] = useState(false);
  // An item with no area shows under both, so each area leaves out only what is the other's.
  const all = counts?.today ?? 0;
  const leftOut = {
    work: all - (useRead('today.list', { area: 'work', limit: 0 }).data?.total ?? all),
    life: all - (useRead('today.list', { area: 'life', limit: 0 }).data?.total ?? all),
  };
  const canNarrow = area !== undefined || (leftOut.work > 0 && leftOut.life > 0);
  return (
    <ItemsPage
      title="Today"
      others={SUGGESTION_ROWS}
      tools={
        <>
          {canNarrow && <AreaChoice area={area} onChange={setArea} />}
          <RefreshButton />
        </>
      }
      subtitle={
        <>
          {formatDay(today, today)}
          <FreeTime />
          {working > 0 && ` · ${plural(working, 'agent')} working`}
          <DoneToday area={area} />
          <DayPick area={area} />
          {area && leftOut[area] > 0 && ` · ${leftOut[area]} more in ${area === 'work' ? 'life' : 'work'}`}
        </>
      }
      source={todayRows(area, !isUnfolded)}
      reorder={todayOrder(area)}
      unhide={(item) => isOverdue(item.due, now) && setUnfolded(true)}
      footer={
        <>
          <ReviewOffer />
          <TodaysCloses onOpen={(id) => goToItem({ kind: 'reminder', id })} />
          <OverdueLine area={area} isOpen={isUnfolded} onToggle={() => setUnfolded(!isUnfolded)} />
        </>
      }
      mixed
      saysDay={(day) => day === today}
      empty={<NothingToday area={area}>{fresh && <ImportOffer />}</NothingToday>}
    >
      <MeetingStrip />
      <CaptureBox name="today" placeholder="Add to Today" lands={{ planned: now.today, domain: area }} />
      <NowCard onOpen={showDetail} />
      <FinishedWork />
    </ItemsPage>
  );
}
