import { desktop, usePageEvent } from '../../api/bridge';
import { CaptureBox } from '../../components/capture/capture-box';
import { currentDraft } from '../../ui/draft';
import { fitWindow } from '../../ui/fit-window';
import { useShortcuts } from '../../ui/keys';
import { focusCapture } from '../../ui/row-list';

const hide = () => void desktop('hide');

/** A line can be saved late, when the user is already typing the next one. */
const hideUnlessTyping = () => currentDraft('hotkey').text === '' && hide();

/** The window that the global hotkey opens. */
export function QuickAdd() {
  usePageEvent('shown', focusCapture);
  useShortcuts({
    Escape: () => {
      // The draft is kept, but selected, so that the next thing typed replaces it.
      document.querySelector('textarea')?.select();
      hide();
    },
  });
  return (
    <main ref={fitWindow} className="floating">
      <h1 className="unseen">Quick add</h1>
      <CaptureBox name="hotkey" large autoFocus onAdded={hideUnlessTyping} />
    </main>
  );
}
