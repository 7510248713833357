import { AppError } from '../../../src-shared/errors';
import type { Feature } from '../../kernel/core/feature';

function notYet(): never {
  throw new AppError('unavailable', 'The phone cannot be connected yet.');
}

export const phoneFeature = () =>
  ({
    handlers: {
      'phone.status': () => ({
        account: null,
        areas: [],
        taskLists: [],
        alarms: null,
        carriedBy: null,
        syncedAt: null,
        problem: null,
        problemSince: null,
        remedy: null,
      }),
      'phone.collections': notYet,
      'phone.preview': notYet,
      'phone.connect': notYet,
      'phone.run': notYet,
      'phone.takeOver': notYet,
      'phone.upload': notYet,
      'phone.stop': notYet,
      'phone.check': notYet,
      'phone.takeText': notYet,
      'phone.removeMissing': notYet,
    },
  }) satisfies Feature;
