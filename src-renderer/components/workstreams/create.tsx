import type { ItemView } from '../../../src-shared/rules/views';
import { call } from '../../api/bridge';
import { quote, showUndoable } from '../../ui/act';
import { askForm, FormField } from '../../ui/controls/form';
import { choose } from '../../ui/controls/picker';
import { goTo, place, workstreamPage } from '../../ui/place';
import { showToast } from '../../ui/toast';

function showCreated(workstream: ItemView | undefined) {
  if (!workstream) return;
  goTo(workstreamPage(workstream.id));
  showUndoable(`Created the workstream ${quote(workstream.title)}`);
}

export const newWorkstream = () =>
  askForm({
    title: 'New workstream',
    verb: 'Create',
    fields: <FormField name="title" label="Title" placeholder="Redo the kitchen" required autoFocus />,
    submit: ({ title = '' }) => call('workstreams.add', { title }),
  }).then(showCreated);

export const duplicateWorkstream = ({ id, title }: Pick<ItemView, 'id' | 'title'>) =>
  askForm({
    title: `Duplicate ${quote(title)}`,
    verb: 'Duplicate',
    fields: (
      <FormField
        name="title"
        label="Title"
        defaultValue={title}
        help="The copy has the same goal, headings and steps. They are open again, and have no dates."
        required
        autoFocus
      />
    ),
    submit: (values) => call('workstreams.duplicate', { id, title: values.title }),
  }).then(showCreated);

/** Duplicates the workstream whose page is showing, or else asks which. */
export async function chooseAndDuplicate(): Promise<void> {
  const open = await call('workstreams.list', {});
  if (open.length === 0) return showToast({ text: 'There is no open workstream to duplicate' });
  const chosen =
    open.find(({ id }) => workstreamPage(id) === place.get().page) ??
    (await choose(
      'Duplicate which workstream?',
      open.map((value) => ({ label: value.title, value })),
    ));
  if (chosen) await duplicateWorkstream(chosen);
}
