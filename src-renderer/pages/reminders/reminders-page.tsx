import { Bell, SearchX } from 'lucide-react';
import { useState } from 'react';
import type { Domain } from '../../../src-shared/records';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { rememberedSignal } from '../../api/signal';
import { CaptureBox } from '../../components/capture/capture-box';
import { AreaFilter } from '../../components/page/area-filter';
import { ItemsPage } from '../../components/page/items-page';
import { FilterField } from '../../components/page/page-frame';
import { TrashMatches } from '../../components/page/trash-matches';
import { Empty } from '../../ui/controls/states';

const chosen = rememberedSignal<{ domain: Domain | '' }>('reminders', { domain: '' });
const setDomain = (domain: Domain | '') => chosen.change({ domain });

export function RemindersPage() {
  const { domain } = chosen.useValue();
  const [text, setText] = useState('');
  const open = useRead('today.counts', {}).data?.reminders;
  const query = { area: domain || undefined, text, guess: true };

  const empty =
    domain || text ? (
      <Empty icon={SearchX} title="No reminder matches">
        <p>Change the filters to see more. Closed reminders are in Trash.</p>
      </Empty>
    ) : (
      <Empty icon={Bell} title="No open reminders">
        <p>Type one above, such as “water the plants every sunday at 9am”.</p>
      </Empty>
    );

  return (
    <ItemsPage
      title="Reminders"
      subtitle={open !== undefined && `${open.toLocaleString()} open`}
      source={{
        key: ['reminders.list', query],
        fetch: (slice) => call('reminders.list', { ...query, ...slice }),
      }}
      empty={empty}
      unhide={() => {
        setText('');
        setDomain('');
      }}
    >
      <CaptureBox
        name="reminders"
        lands={{ kind: 'reminder', domain: domain || undefined }}
        placeholder="Add a reminder"
      />
      {Boolean(open || domain || text) && (
        <div className="page-filters">
          <AreaFilter list="reminders.list" area={query.area} onChange={(area) => setDomain(area ?? '')} />
          {text.trim() && <TrashMatches text={text} />}
          <FilterField value={text} onChange={setText} />
        </div>
      )}
    </ItemsPage>
  );
}
