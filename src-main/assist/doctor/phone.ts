import type { PhoneStatus } from '../../../src-shared/records/phone';
import type { Check } from '../../../src-shared/rules/doctor/report';
import { datedProblem } from '../../../src-shared/rules/views/sync';
import type { Moment } from '../../../src-shared/time/moment';

export function checkPhone(status: PhoneStatus, now: Moment): Check {
  const { account, carriedBy, remedy } = status;
  if (carriedBy) return { finding: 'phone-elsewhere', detail: `${carriedBy} carries it.` };
  if (!account) return { finding: 'not-set-up' };
  const detail = datedProblem(status, now, 'Sync with the phone');
  if (!detail) return { finding: 'sync-current' };
  return { finding: remedy === 'password' ? 'phone-locked' : 'phone-failing', detail };
}
