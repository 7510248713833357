import { Copy, Ellipsis, Heading, PanelRight } from 'lucide-react';
import type { WorkstreamEntries } from '../../../src-shared/contract/organise';
import { dayOf } from '../../../src-shared/time/day';
import { relativeDue } from '../../../src-shared/time/date-words';
import { isOverdue } from '../../../src-shared/time/moment';
import type { ItemView } from '../../../src-shared/rules/views';
import { useNow } from '../../api/queries';
import { labelIn } from '../../components/detail/edit-work';
import { actionsFor } from '../../components/items/actions';
import { duplicateWorkstream } from '../../components/workstreams/create';
import { act } from '../../ui/act';
import { IconButton } from '../../ui/controls/buttons';
import { EditableText } from '../../ui/controls/editable-text';
import { Link } from '../../ui/controls/link';
import { chooseCommand } from '../../ui/controls/picker';
import { capitalise } from '../../ui/format';
import { useShortcuts } from '../../ui/keyboard/keys';
import { showDetail } from '../../ui/place';
import { askForHeading } from './headings';

export function EditableTitle({ workstream: { id, description, title } }: { workstream: ItemView }) {
  return (
    <EditableText
      label="Title of the workstream"
      value={description}
      displayValue={title}
      onSave={(text) => act('items.update', { id, description: text })}
    />
  );
}

/** One line, such as “2 of 6 · Work · due 31 March · billing#72”. */
export function Summary({ workstream, progress: { done, total } }: WorkstreamEntries) {
  const now = useNow();
  const { area, due, work } = workstream;
  return (
    <span className="workstream-summary">
      {workstream.done && <span>Completed {relativeDue(dayOf(workstream.done), now.today)}</span>}
      {total > 0 && (
        <span>
          <span className="meter">
            <span style={{ width: `${(100 * done) / total}%` }} />
          </span>
          {done} of {total}
        </span>
      )}
      {area && <span>{capitalise(area)}</span>}
      {due && !workstream.done && (
        <span>
          <span className={isOverdue(due, now, workstream) ? 'late' : undefined}>
            due {relativeDue(due, now.today)}
          </span>
        </span>
      )}
      {work?.issue && (
        <span>
          <Link url={work.issue}>{labelIn(work.issue)}</Link>
        </span>
      )}
    </span>
  );
}

/** The workstream has no row on its own page, so its details and its actions are reached from here. */
export function WorkstreamMenu({ workstream }: { workstream: ItemView }) {
  const { id } = workstream;
  const addHeading = () => askForHeading(id);
  const showMenu = () =>
    chooseCommand([
      { label: 'Add a heading…', icon: Heading, keys: ['h'], run: addHeading },
      { label: 'Duplicate…', icon: Copy, run: () => duplicateWorkstream(workstream) },
      // Their keys are left out, because on this page those act on the chosen row.
      ...actionsFor([workstream]).map(({ label, icon, run }) => ({
        label,
        icon,
        run: () => run([workstream]),
      })),
    ]);
  useShortcuts({ h: addHeading, i: () => showDetail(id) });
  return (
    <>
      <IconButton icon={PanelRight} label="Details of the workstream" onClick={() => showDetail(id)} />
      <IconButton
        icon={Ellipsis}
        label="Actions of the workstream"
        aria-haspopup="dialog"
        onClick={() => void showMenu()}
      />
    </>
  );
}
