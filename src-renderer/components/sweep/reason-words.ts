import type { Reason } from '../../../src-shared/records/sweep';
import { capitalise } from '../../ui/format';

export const reasonWords = (reason: Reason): string =>
  capitalise(reason === 'No-stakes' ? 'no stakes' : reason.replace('-', ' '));
