import { BookCheck, Check, ExternalLink, SearchX } from 'lucide-react';
import { useState } from 'react';
import { plural } from '../../../src-shared/text';
import type { LogbookRow } from '../../../src-shared/rules/views/logbook';
import { call } from '../../api/bridge';
import { useNow, useRead } from '../../api/queries';
import { FilterField } from '../../components/page/page-frame';
import { openLink, quote } from '../../ui/act';
import { IconButton } from '../../ui/controls/buttons';
import { formatDay } from '../../../src-shared/time/date-words';
import { usePagedRows } from '../../ui/list/paged-rows';
import { goTo, goToItem } from '../../ui/place';
import { RowList } from '../../ui/list/row-list';
import { RowText } from '../../ui/list/row-text';
import { useSelection } from '../../ui/list/selection';
import { Empty } from '../../ui/controls/states';
import { Title } from '../../ui/controls/title';
import { showToast } from '../../ui/toast';
import { Button } from '../../ui/controls/buttons';

function Line({ row: { title, ref, type, kind, merged, workstream, link } }: { row: LogbookRow }) {
  const notes = [
    merged ? 'Merged' : type === 'Review' ? 'Reviewed' : type === 'Workstream' && type,
    kind === 'reminder' && 'Reminder',
    ref !== title && ref,
    type !== 'Workstream' && workstream,
  ];
  return (
    <>
      <Check className="logbook-mark" />
      <RowText notes={notes}>
        <Title text={title} />
      </RowText>
      <div className="row-tools">
        {link && (
          <IconButton icon={ExternalLink} label="Open link" tabIndex={-1} onClick={() => openLink(link)} />
        )}
      </div>
    </>
  );
}

const showItem = ({ itemId: id, title }: LogbookRow) =>
  call('items.get', { id }).then(
    ({ item }) => goToItem(item),
    () => showToast({ text: `${quote(title)} has been deleted. Only this line is left of it.` }),
  );

function NoLines({ isSearching }: { isSearching: boolean }) {
  const isOff = useRead('settings.get', {}).data?.logbook === false;
  if (isSearching) return <Empty icon={SearchX} title="No line matches" />;
  return isOff ? (
    <Empty icon={BookCheck} title="The Logbook is off">
      <Button onClick={() => goTo('settings', 'Logbook')}>Open Settings</Button>
    </Empty>
  ) : (
    <Empty icon={BookCheck} title="Nothing completed yet">
      <p>Whatever you complete gets a line here, which stays after Trash has been emptied.</p>
    </Empty>
  );
}

export function LinesView() {
  const [text, setText] = useState('');
  const { today } = useNow();
  const rows = usePagedRows({
    key: ['logbook.list', text, today],
    fetch: async (slice) => {
      const page = await call('logbook.list', { text, ...slice });
      const sections = page.sections.map(({ name, count }) => ({
        name: name === today ? 'Today' : formatDay(name, today),
        count,
      }));
      return { ...page, sections };
    },
  });
  const selection = useSelection(rows, {
    single: true,
    opening: { recordOf: ({ id }) => id, onMissing: () => setText('') },
  });
  const total = rows.page?.total ?? 0;
  return (
    <>
      {(total > 0 || text !== '' || rows.query.isPlaceholderData) && (
        <div className="page-filters logbook-count">
          <span className="muted">{plural(total, 'line')}</span>
          <FilterField value={text} onChange={setText} />
        </div>
      )}
      <RowList
        label="Logbook"
        rows={rows}
        selection={selection}
        commandsFor={([row]) => {
          const link = row?.link;
          return link
            ? [{ label: 'Open link', icon: ExternalLink, keys: ['o'], run: () => openLink(link) }]
            : [];
        }}
        onOpen={(row) => void showItem(row)}
        renderRow={(row) => <Line row={row} />}
        empty={<NoLines isSearching={text !== ''} />}
      />
    </>
  );
}
