import { Check, Inbox } from 'lucide-react';
import type { Domain } from '../../../src-shared/records';
import { AREA_NAMES } from '../../../src-shared/rules/area';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { CaptureBox } from '../../components/capture/capture-box';
import type { ItemAction } from '../../components/items/action';
import { AREA_ICONS, setArea } from '../../components/items/area';
import { idsOf, named } from '../../components/items/subjects';
import { ItemsPage } from '../../components/page/items-page';
import { act } from '../../ui/act';
import { Empty } from '../../ui/controls/states';
import { KeyHints } from '../../ui/keyboard/keys';
import './inbox.css';

const fileUnder = (domain: Domain, key: string): ItemAction => ({
  label: AREA_NAMES[domain],
  icon: AREA_ICONS[domain],
  keys: [key],
  applies: ({ captured }) => captured,
  run: (items) => setArea(items, domain),
});

const INBOX_ACTIONS: ItemAction[] = [
  fileUnder('work', 'w'),
  fileUnder('life', 'l'),
  {
    label: 'Keep',
    icon: Check,
    keys: ['e'],
    applies: ({ captured }) => captured,
    run: (items) => act('inbox.keep', { ids: idsOf(items) }, `Kept ${named(items)}, outside the Inbox`),
  },
];

const HINTS: [string, string][] = [
  ['t', 'today'],
  ['Shift+t', 'when'],
  ['Shift+l', 'workstream'],
  ['w', 'work'],
  ['l', 'life'],
  ['e', 'keep'],
  ['Space', 'done'],
  ['x', 'drop'],
];

export function InboxPage() {
  const total = useRead('inbox.list', { limit: 0 }).data?.total;
  return (
    <ItemsPage
      title="Inbox"
      subtitle="What you added and have not given a place yet"
      source={{ key: ['inbox.list'], fetch: (slice) => call('inbox.list', slice) }}
      actions={INBOX_ACTIONS}
      mixed
      empty={
        <Empty icon={Inbox} title="The Inbox is clear">
          <p>A line with no date, label, area or workstream waits here until you give it one.</p>
        </Empty>
      }
      footer={
        Boolean(total) && (
          <div className="inbox-keys">
            <KeyHints hints={HINTS} />
          </div>
        )
      }
    >
      <CaptureBox name="inbox" placeholder="Add to the Inbox" />
    </ItemsPage>
  );
}
