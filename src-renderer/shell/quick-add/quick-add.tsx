import type { Captured } from '../../../src-shared/contract/capture';
import { call, desktop, usePageEvent } from '../../api/bridge';
import { CaptureBox } from '../../components/capture/capture-box';
import { CloseQuestions } from '../../components/sweep/close-questions';
import { showError } from '../../ui/act';
import { currentDraft } from '../../ui/draft';
import { fitWindow } from '../../ui/fit-window';
import { useShortcuts } from '../../ui/keyboard/keys';
import { focusCapture } from '../../ui/list/row-list';

const hide = () => void desktop('hide');

/** The line may have completed a todo and raised a question. It can also be saved while the next is being typed. */
async function hideUnlessNeeded({ did, id }: Captured) {
  const asked = did === 'check' ? await call('sweep.closeQuestions', { about: [id] }) : [];
  if (asked.length === 0 && currentDraft('hotkey').text === '') hide();
}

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
      <CaptureBox
        name="hotkey"
        large
        autoFocus
        onAdded={(added) => void hideUnlessNeeded(added).catch(showError)}
      />
      <CloseQuestions />
    </main>
  );
}
