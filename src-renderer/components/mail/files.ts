// What happens to an .eml file that is dropped on the window or chosen in it.
import { BellPlus, Link2 } from 'lucide-react';
import type { Email } from '../../../src-shared/contract/mail';
import { call, desktop } from '../../api/bridge';
import { act, quote, showError, showUndoable } from '../../ui/act';
import { choose } from '../../ui/controls/picker';
import { goToItem } from '../../ui/place';
import { showToast } from '../../ui/toast';

const readFile = (path: string) => call('mail.readFile', { path }).catch(showError);

async function link(id: string, email: Email): Promise<void> {
  const isNew = await act('mail.link', { id, email });
  if (isNew === undefined) return;
  const name = quote((await call('items.get', { id })).item.title);
  if (isNew) showUndoable(`Linked the message to ${name}`);
  else showToast({ text: `That message is already linked to ${name}` });
}

export async function linkMailFile(id: string, path: string): Promise<void> {
  const file = await readFile(path);
  if (file) await link(id, file.draft.email);
}

export async function chooseMailToLink(id: string): Promise<void> {
  const path = await desktop('choosePath', 'file');
  if (path) await linkMailFile(id, path);
}

/** Makes a reminder. A message whose thread is already linked is first offered to that item. */
export async function addMailFile(path: string): Promise<void> {
  const file = await readFile(path);
  if (!file) return;
  const { draft, dateNote, linkedTo, inThreadOf } = file;
  if (linkedTo) {
    goToItem(linkedTo);
    return showToast({ text: `That message is already linked to ${quote(linkedTo.title)}` });
  }
  const chosen =
    inThreadOf.length === 0
      ? null
      : await choose('This continues a linked thread', [
          ...inThreadOf.map((item) => ({
            label: `Link it to ${quote(item.title)}`,
            icon: Link2,
            aside: item.id,
            value: item,
          })),
          { label: 'Make a new reminder', icon: BellPlus, value: null },
        ]);
  if (chosen === undefined) return;
  if (chosen) await link(chosen.id, draft.email);
  const said = [`Added ${quote(draft.title)}`, dateNote].filter(Boolean).join('. ');
  const item = chosen ?? (await act('mail.add', draft, said));
  if (item) goToItem(item);
}

/** The reminder or todo whose row or details an element is in. */
export const itemIdAt = (element: EventTarget): string | undefined =>
  (element as Element).closest<HTMLElement>('[data-record^="REM-"], [data-record^="TODO-"]')?.dataset.record;
