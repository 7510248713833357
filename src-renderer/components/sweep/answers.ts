// The user's answers to the sweep that Today, Approvals and the question on finishing have in common.
import { act, quote } from '../../ui/act';

/** A proposal or a question. */
interface Asked {
  id: string;
  title: string;
}

export const closeAsked = ({ id, title }: Asked) =>
  act('sweep.answer', { id, answer: 'did-it' }, `Completed ${quote(title)}`);

export const keepOpen = ({ id, title }: Asked) =>
  act('proposals.reject', { ids: [id] }, `Kept ${quote(title)} open. Tend will not ask again.`);

export const restoreClosed = ({ reminderId, title }: { reminderId: string; title: string }) =>
  act('items.restore', { ids: [reminderId] }, `Restored ${quote(title)}. The sweep will leave it alone.`);
