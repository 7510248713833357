import { Layers, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { WorkstreamEntries } from '../../../src-shared/contract/organise';
import { isClosed, isInTrash } from '../../../src-shared/rules/views/item';
import { useRead } from '../../api/queries';
import { CaptureBox } from '../../components/capture/capture-box';
import { Goal } from '../../components/detail/work';
import { useGitHub } from '../../components/github/freshness';
import { ITEM_ACTIONS } from '../../components/items/actions';
import { ItemsPage } from '../../components/page/items-page';
import { PageFrame } from '../../components/page/page-frame';
import { quote } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { Empty, Loading } from '../../ui/controls/states';
import { entryOrder, entryRows, headingsAround } from './entries';
import { EditableTitle, Summary, WorkstreamMenu } from './header';
import { useEntryRows } from './entry-rows';
import './workstream.css';

function Steps(shown: WorkstreamEntries) {
  const { workstream, entries } = shown;
  const { id, title } = workstream;
  const [showsDone, setShowsDone] = useState(false);
  const hasGitHub = useGitHub() !== null;
  const others = useEntryRows(shown, () => setShowsDone(!showsDone));
  return (
    <ItemsPage
      title={title}
      heading={<EditableTitle workstream={workstream} />}
      subtitle={<Summary {...shown} />}
      tools={<WorkstreamMenu workstream={workstream} />}
      source={entryRows(id, showsDone)}
      others={others}
      reorder={entryOrder(id, entries)}
      unhide={(item) => isClosed(item) && setShowsDone(true)}
      empty={
        <Empty icon={Layers} title="No steps yet">
          <p>Type the first one above. A line such as “# Prepare” starts a heading.</p>
        </Empty>
      }
    >
      {(chosen) => {
        const { own, next } = headingsAround(entries, chosen);
        return (
          <>
            <Goal item={workstream} />
            <CaptureBox
              name={`workstream ${workstream.uid}`}
              placeholder={`Add a step${own ? ` under ${quote(own.title)}` : ''}${hasGitHub ? ', or paste a pull request' : ''}`}
              autoFocus={entries.length + shown.done.length === 0}
              lands={{ workstream: id, before: next?.id }}
            />
          </>
        );
      }}
    </ItemsPage>
  );
}

function OpenWorkstream({ id, title }: { id: string; title: string }) {
  const query = useRead('workstreams.entries', { id });
  if (query.data && !query.error) return <Steps {...query.data} />;
  return (
    <PageFrame title={title}>
      <Loading query={query} />
    </PageFrame>
  );
}

export function WorkstreamPage({ name: id }: { name: string }) {
  const query = useRead('items.get', { id });
  const item = query.error ? undefined : query.data?.item;
  if (item && !isInTrash(item)) return <OpenWorkstream id={item.id} title={item.title} />;
  return (
    <PageFrame title={item?.title ?? 'Workstream'}>
      {item ? (
        <Empty icon={Trash2} title="This workstream is in Trash">
          <Button onClick={() => void ITEM_ACTIONS.restore.run([item])}>Restore</Button>
        </Empty>
      ) : (
        <Loading query={query} />
      )}
    </PageFrame>
  );
}
