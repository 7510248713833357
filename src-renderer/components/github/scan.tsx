import { act } from '../../ui/act';
import { ask, Sheet } from '../../ui/controls/dialogs';
import { showToast } from '../../ui/toast';
import { ScanResult } from '../proposals/scan-result';

export async function scanGitHub(): Promise<void> {
  showToast({ text: 'Scanning GitHub…' });
  const summary = await act('sources.scan', { source: 'github' });
  if (!summary) return;
  showToast(null);
  await ask((answer) => (
    <Sheet title="Found on GitHub" look="wide">
      <ScanResult source="github" summary={summary} onDone={answer} />
    </Sheet>
  ));
}
