import type { SyncStatus } from '../../../src-shared/records/sync';
import type { Check } from '../../../src-shared/rules/doctor/report';
import { datedProblem, lastHeard } from '../../../src-shared/rules/views/sync';
import type { Moment } from '../../../src-shared/time/moment';

export function checkSync(status: SyncStatus, now: Moment): Check {
  const { place, computers, problem, remedy } = status;
  if (place === null) return { finding: 'not-set-up' };
  const names = computers.map((computer) => `${computer.name} (${lastHeard(computer, now)})`);
  const detail = [datedProblem(status, now), names.length > 0 && `Computers: ${names.join(', ')}.`]
    .filter(Boolean)
    .join(' ');
  if (!problem) return { finding: 'sync-current', detail };
  return { finding: remedy === 'passphrase' ? 'sync-locked' : 'sync-failing', detail };
}
