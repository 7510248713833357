import { call } from '../../api/bridge';
import { quote, showUndoable } from '../../ui/act';
import { askForm, FormField } from '../../ui/controls/form';
import { goTo, workstreamPage } from '../../ui/place';

export async function newWorkstream(): Promise<void> {
  const workstream = await askForm({
    title: 'New workstream',
    verb: 'Create',
    fields: <FormField name="title" label="Title" placeholder="Redo the kitchen" required autoFocus />,
    submit: ({ title = '' }) => call('items.add', { description: title, type: 'Workstream' }),
  });
  if (!workstream) return;
  goTo(workstreamPage(workstream.id));
  showUndoable(`Created the workstream ${quote(workstream.title)}`);
}
