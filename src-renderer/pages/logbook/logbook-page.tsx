import { rememberedSignal } from '../../api/signal';
import { PageFrame } from '../../components/page/page-frame';
import { Button } from '../../ui/controls/buttons';
import { LinesView } from './lines-view';
import './logbook.css';
import { NoteView } from './note-view';

const chosen = rememberedSignal('logbook', { showsNote: false });

export function LogbookPage() {
  const { showsNote } = chosen.useValue();
  return (
    <PageFrame
      title="Logbook"
      subtitle={
        showsNote ? 'A note of your work, without what is marked Life' : 'Everything that you have completed'
      }
      tools={
        <Button onClick={() => chosen.change({ showsNote: !showsNote })}>
          {showsNote ? 'Show every line' : 'Standup note'}
        </Button>
      }
    >
      {showsNote ? <NoteView /> : <LinesView />}
    </PageFrame>
  );
}
