import { plural } from '../../../src-shared/text';
import { signal } from '../../api/signal';
import { act } from '../../ui/act';
import { showToast } from '../../ui/toasts';
import { showSweepReport } from './sweep-report';

export const sweeping = signal(false);

export async function sweepNow(): Promise<void> {
  sweeping.set(true);
  const report = await act('sweep.run', {});
  sweeping.set(false);
  if (!report) return;
  const text = `Swept ${plural(report.reviewed, 'reminder')}: ${report.tally['auto-complete']} closed, ${report.tally.keep} kept`;
  const unread = report.model?.unanswered ? `. The model did not read ${report.model.unanswered}.` : '';
  showToast({ text: text + unread, actions: [{ label: 'Report', run: () => void showSweepReport() }] });
}
