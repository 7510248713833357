import { History } from 'lucide-react';
import { ACTORS, type Actor } from '../../../src-shared/records';
import { localOf } from '../../../src-shared/time/moment';
import type { HistoryEntry } from '../../../src-shared/rules/views';
import { call } from '../../api/bridge';
import { useNow, useRead } from '../../api/queries';
import { rememberedSignal } from '../../api/signal';
import { PageFrame } from '../../components/page/page-frame';
import { describeEntry, undo } from '../../ui/act';
import { ACTOR_LOOKS, detailsOf, directionOf, whoMade } from '../../ui/actors';
import { Button } from '../../ui/controls/buttons';
import { formatDay, formatTime } from '../../../src-shared/time/date-words';
import { KeyHints } from '../../ui/keyboard/keys';
import { usePagedRows } from '../../ui/list/paged-rows';
import { goToItem } from '../../ui/place';
import { RowList } from '../../ui/list/row-list';
import { RowText } from '../../ui/list/row-text';
import { Select } from '../../ui/controls/select';
import { useSelection } from '../../ui/list/selection';
import { Empty } from '../../ui/controls/states';
import './activity.css';

const WHO = {
  anyone: 'Everyone',
  ...Object.fromEntries(
    ACTORS.filter((actor) => actor !== 'sync').map((actor) => [actor, ACTOR_LOOKS[actor].name]),
  ),
};
const WHO_WITH_SYNC = { ...WHO, sync: 'Other computers' };

const HINTS: [string, string][] = [
  ['u', 'undo this change'],
  ['Enter', 'show the item'],
];

const chosen = rememberedSignal<{ who: Actor | 'anyone' }>('activity', { who: 'anyone' });

function showSubject({ subjects: [first] }: HistoryEntry) {
  const kind = first?.id.startsWith('TODO-') ? 'todo' : first?.id.startsWith('REM-') ? 'reminder' : null;
  if (first && kind) goToItem({ kind, id: first.id });
}

function EntryRow({ entry }: { entry: HistoryEntry }) {
  const { icon: Icon } = ACTOR_LOOKS[entry.actor];
  const { zone } = useNow();
  const details = detailsOf(entry);
  const time = formatTime(localOf(entry.at, zone).slice(11));
  return (
    <>
      <Icon className="activity-actor" data-actor={entry.actor} />
      <RowText facts={[whoMade(entry), time, ...details]} faded={entry.undone} tooltip={details.join('\n')}>
        {directionOf(entry)}
        {describeEntry(entry)}
      </RowText>
      {entry.undone ? (
        <span className="chip">Undone</span>
      ) : (
        <Button look="quiet" tabIndex={-1} onClick={() => void undo(entry.id)}>
          {entry.direction === 'undo' ? 'Redo' : 'Undo'}
        </Button>
      )}
    </>
  );
}

export function ActivityPage() {
  const { who } = chosen.useValue();
  const { today } = useNow();
  const rows = usePagedRows({
    key: ['history.activity', who, today],
    fetch: async (slice) => {
      const page = await call('history.activity', { actor: who === 'anyone' ? undefined : who, ...slice });
      return {
        total: page.total,
        sections: page.sections.map(({ name, count }) => ({
          name: name === today ? 'Today' : formatDay(name, today),
          count,
        })),
        rows: page.rows.map((entry) => ({ id: String(entry.id), entry })),
      };
    },
  });
  const hasArrivals = Boolean(
    useRead('history.activity', { actor: 'sync', offset: 0, limit: 1 }).data?.total,
  );
  const selection = useSelection(rows, { single: true });
  return (
    <PageFrame
      title="Activity"
      subtitle="Who changed what, and why"
      tools={
        <Select
          label="Changed by"
          value={who}
          options={hasArrivals || who === 'sync' ? WHO_WITH_SYNC : WHO}
          onChange={(next) => chosen.change({ who: next })}
        />
      }
    >
      <RowList
        label="Activity"
        rows={rows}
        selection={selection}
        commandsFor={([row]) =>
          row && !row.entry.undone
            ? [{ label: 'Undo this change', keys: ['u'], run: () => undo(row.entry.id) }]
            : []
        }
        onOpen={(row) => showSubject(row.entry)}
        renderRow={(row) => <EntryRow entry={row.entry} />}
        empty={
          <Empty icon={History} title="No changes yet">
            <p>Every change appears here, with who made it and a way to undo it.</p>
          </Empty>
        }
      />
      {Boolean(rows.page?.total) && <KeyHints hints={HINTS} />}
    </PageFrame>
  );
}
