import * as z from 'zod';
import type { Message } from '../records';
import { messageSchema } from '../records/message-schema';
import { inputOf } from '../records/schema';
import { write } from './define';
import * as field from './fields';

export const messageContract = {
  /** `id` is the item to link the message to. */
  'messages.link': write<Message>('Linked a message')('anyone', () =>
    z.strictObject({ id: field.id(), ...inputOf(messageSchema).shape }),
  ),
  'messages.unlink': write<Message>('Unlinked a message')('user', field.oneId),
};
