import * as z from 'zod';
import { KINDS } from '../rules/guidelines';
import { read, write } from './define';
import * as field from './fields';

export const habitContract = {
  /** The page of facts that the user agreed to have remembered. */
  'aboutYou.get': read<{ text: string }>()('anyone', field.nothing),
  /** The pending proposal to remember the fact in a list item's text, if there is one. */
  'aboutYou.proposed': read<{ id: string; title: string } | null>()('anyone', () =>
    z.strictObject({ text: field.title() }),
  ),
  'aboutYou.save': write<{ text: string }>('Edited About you')('user', () =>
    z.strictObject({ text: field.longText() }),
  ),
  'aboutYou.add': write<{ text: string }>('Remembered a fact')('user', () =>
    z.strictObject({ fact: field.title() }),
  ),
  /** Rewrites the priority guidelines so that a kind of item starts at this level. Todos keep theirs. */
  'guidelines.move': write<{ guidelines: string }>('Changed the priority guidelines')('user', () =>
    z.strictObject({
      kind: z.enum(KINDS),
      priority: field.priority(),
    }),
  ),
};
