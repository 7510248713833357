import { PageFrame } from '../../components/page/page-frame';
import { Button } from '../../ui/controls/buttons';
import { place, showDetail } from '../../ui/place';
import { LinesView } from './lines-view';
import './logbook.css';
import { logbookView, NoteView } from './note-view';

export function LogbookPage() {
  const hasOpenLine = place.useValue().id !== undefined;
  const showsNote = logbookView.useValue().showsNote && !hasOpenLine;
  const switchView = () => {
    showDetail();
    logbookView.change({ showsNote: !showsNote });
  };
  return (
    <PageFrame
      title="Logbook"
      subtitle={showsNote ? 'A note for your team, with Work only' : 'Everything that you have completed'}
      tools={<Button onClick={switchView}>{showsNote ? 'Show every line' : 'Standup note'}</Button>}
    >
      {showsNote ? <NoteView /> : <LinesView />}
    </PageFrame>
  );
}
