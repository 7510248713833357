import { sweepSummary } from '../../../src-shared/rules/views/sweep-summary';
import { signal } from '../../api/signal';
import { act } from '../../ui/act';
import { showToast } from '../../ui/toast';
import { showSweepReport } from './sweep-report';

export const sweeping = signal(false);

export async function sweepNow(): Promise<void> {
  sweeping.set(true);
  const report = await act('sweep.run', {});
  sweeping.set(false);
  if (!report) return;
  const text = sweepSummary(report);
  showToast({ text, actions: [{ label: 'Report', run: () => void showSweepReport() }] });
}
