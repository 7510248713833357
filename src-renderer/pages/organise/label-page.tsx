import { Hash } from 'lucide-react';
import { tagOf } from '../../../src-shared/text/labels';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { CaptureBox } from '../../components/capture/capture-box';
import { ItemsPage } from '../../components/page/items-page';
import { quote, showUndoable } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { useFollowRename } from '../../ui/follow-rename';
import { askForm, FormField } from '../../ui/controls/form';
import { goTo, labelPage } from '../../ui/place';
import { Empty } from '../../ui/controls/states';

async function rename(label: string) {
  const renamed = await askForm({
    title: 'Rename the label',
    verb: 'Rename',
    fields: (
      <FormField
        name="to"
        label="Name"
        help="The name of another label merges the two."
        defaultValue={label}
        required
        autoFocus
      />
    ),
    submit: ({ to = '' }) => call('labels.rename', { label, to }),
  });
  if (!renamed || renamed === label) return;
  goTo(labelPage(renamed));
  showUndoable(`Renamed ${quote(label)} to ${quote(renamed)}`);
}

export function LabelPage({ name: label }: { name: string }) {
  const labels = useRead('labels.list', {}).data;
  const known = labels?.find(({ name }) => name === label);
  useFollowRename(
    label,
    labels?.map(({ name }) => name),
    labelPage,
  );
  return (
    <ItemsPage
      title={`#${tagOf(label)}`}
      subtitle={known && `${known.open.toLocaleString()} open`}
      tools={known && <Button onClick={() => void rename(label)}>Rename…</Button>}
      source={{ key: ['labels.items', label], fetch: (slice) => call('labels.items', { label, ...slice }) }}
      empty={
        <Empty icon={Hash} title="Nothing has this label">
          <p>Select some rows and press L to label them.</p>
        </Empty>
      }
    >
      <CaptureBox name={labelPage(label)} lands={{ label }} placeholder={`Add to #${tagOf(label)}`} />
    </ItemsPage>
  );
}
