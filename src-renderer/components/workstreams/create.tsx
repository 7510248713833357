import { useState } from 'react';
import { readWorkstreamLine } from '../../../src-shared/language/capture/workstream-line';
import { AREA_NAMES } from '../../../src-shared/rules/area';
import type { ItemView } from '../../../src-shared/rules/views';
import { formatDue } from '../../../src-shared/time/date-words';
import { call } from '../../api/bridge';
import { currentMoment, desktopStatus } from '../../api/queries';
import { quote, showUndoable } from '../../ui/act';
import { askForm, FormField } from '../../ui/controls/form';
import { choose } from '../../ui/controls/picker';
import { goTo, place, workstreamPage } from '../../ui/place';
import { showToast } from '../../ui/toast';
import { describePlan } from '../items/plan';

function showCreated(workstream: ItemView | undefined) {
  if (!workstream) return;
  goTo(workstreamPage(workstream.id));
  showUndoable(`Created the workstream ${quote(workstream.title)}`);
}

const read = (line: string) =>
  readWorkstreamLine(line, { now: currentMoment(), locale: desktopStatus().locale });

/** Shows what was understood, so that no word leaves the title unseen. */
function TitleField() {
  const [line, setLine] = useState('');
  const { description, domain, due, planned } = read(line);
  const { today } = currentMoment();
  const understood = [
    domain && AREA_NAMES[domain],
    planned && describePlan(planned, today),
    due && `Due ${formatDue(due, today, 'short')}`,
  ].filter(Boolean);
  return (
    <FormField
      name="title"
      label="Title"
      placeholder="Redo the kitchen"
      value={line}
      onChange={({ target }) => setLine(target.value)}
      help={
        understood.length > 0
          ? `${[quote(description), ...understood].join(' · ')}. Words in quotes stay as they are.`
          : 'You can add an area and a deadline: “work: Billing due mar 31”.'
      }
      required
      autoFocus
    />
  );
}

export const newWorkstream = () =>
  askForm({
    title: 'New workstream',
    verb: 'Create',
    fields: <TitleField />,
    submit: ({ title = '' }) => call('items.add', { ...read(title), type: 'Workstream' }),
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
