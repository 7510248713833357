import { call, desktop } from '../../api/bridge';
import { quote, showUndoable } from '../../ui/act';
import { forgetDraft } from '../../ui/draft';
import { askForm } from '../../ui/form';
import { capitalise } from '../../ui/format';
import { goTo, listPage } from '../../ui/place';
import { ListFields, listFrom } from './list-fields';

/** An item that waits for its list. It stays in the box where it was typed until the list exists. */
interface Waiting {
  name: string;
  text: string;
  box: string;
}

const WAITING = 'waiting-item';

/** Only the main window has room for the form, so the other surfaces hand over to it. */
export function offerList(waiting: Waiting): void {
  localStorage.setItem(WAITING, JSON.stringify(waiting));
  void desktop('show', 'window', { page: 'new-list' });
}

export function takeWaitingItem(): Waiting | undefined {
  const stored = localStorage.getItem(WAITING);
  localStorage.removeItem(WAITING);
  return stored ? (JSON.parse(stored) as Waiting) : undefined;
}

export async function newList(waiting?: Waiting): Promise<void> {
  const list = await askForm({
    title: 'New list',
    verb: waiting ? 'Create and add' : 'Create',
    fields: (
      <>
        {waiting && <p className="muted">{quote(waiting.text)} will be its first item.</p>}
        <ListFields list={waiting ? { title: capitalise(waiting.name.replaceAll('-', ' ')) } : {}} />
      </>
    ),
    submit: (values) => call('lists.create', { ...listFrom(values), items: waiting ? [waiting.text] : [] }),
  });
  if (!list) return;
  if (waiting) forgetDraft(waiting.box);
  goTo(listPage(list.name));
  showUndoable(`Created the list ${quote(list.title)}`);
}
