import * as z from 'zod';
import { KINDS } from '../todos/guidelines';
import { write } from './define';
import * as field from './fields';

export const habitContract = {
  /** Rewrites the priority guidelines so that a kind of item starts at this level. Todos keep theirs. */
  'guidelines.move': write<{ guidelines: string }>('Changed the priority guidelines')('user', () =>
    z.strictObject({
      kind: z.enum(KINDS),
      priority: field.priority(),
    }),
  ),
};
