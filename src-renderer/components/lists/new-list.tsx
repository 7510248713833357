import { call, desktop } from '../../api/bridge';
import { quote, showUndoable } from '../../ui/act';
import { forgetDraft } from '../../ui/draft';
import { askForm } from '../../ui/controls/form';
import { capitalise } from '../../ui/format';
import { goTo, listPage } from '../../ui/place';
import { ListFields, listFrom } from './list-fields';

/** An item that waits for its list. It stays in the box where it was typed until the list exists. */
interface PendingItem {
  name: string;
  text: string;
  box: string;
}

const PENDING_KEY = 'waiting-item';

/** Only the main window has room for the form, so the other surfaces hand over to it. */
export function offerList(pending: PendingItem): void {
  localStorage.setItem(PENDING_KEY, JSON.stringify(pending));
  void desktop('show', 'window', { page: 'new-list' });
}

export function takePendingItem(): PendingItem | undefined {
  const stored = localStorage.getItem(PENDING_KEY);
  localStorage.removeItem(PENDING_KEY);
  return stored ? (JSON.parse(stored) as PendingItem) : undefined;
}

export async function newList(pending?: PendingItem): Promise<void> {
  const list = await askForm({
    title: 'New list',
    verb: pending ? 'Create and add' : 'Create',
    fields: (
      <>
        {pending && <p className="muted">{quote(pending.text)} will be its first item.</p>}
        <ListFields list={pending ? { title: capitalise(pending.name.replaceAll('-', ' ')) } : {}} />
      </>
    ),
    submit: (values) => call('lists.create', { ...listFrom(values), items: pending ? [pending.text] : [] }),
  });
  if (!list) return;
  if (pending) forgetDraft(pending.box);
  goTo(listPage(list.name));
  showUndoable(`Created the list ${quote(list.title)}`);
}
