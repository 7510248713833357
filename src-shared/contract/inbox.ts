import * as z from 'zod';
import type { ItemView, Page } from '../rules/views';
import { read, write } from './define';
import * as field from './fields';

export const inboxContract = {
  /** What was captured and has not been filed yet, the oldest first. */
  'inbox.list': read<Page<ItemView>>()('anyone', () => z.strictObject(field.slice())),
  /** Takes items out of the Inbox as they are. */
  'inbox.keep': write<ItemView[]>('Kept')('anyone', field.someIds),
};
