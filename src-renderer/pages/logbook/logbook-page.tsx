import { PageFrame } from '../../components/page/page-frame';
import { Button } from '../../ui/controls/buttons';
import { LinesView } from './lines-view';
import './logbook.css';
import { logbookView, NoteView } from './note-view';

export function LogbookPage() {
  const { showsNote } = logbookView.useValue();
  return (
    <PageFrame
      title="Logbook"
      subtitle={showsNote ? 'A note for your team, with Work only' : 'Everything that you have completed'}
      tools={
        <Button onClick={() => logbookView.change({ showsNote: !showsNote })}>
          {showsNote ? 'Show every line' : 'Standup note'}
        </Button>
      }
    >
      {showsNote ? <NoteView /> : <LinesView />}
    </PageFrame>
  );
}
