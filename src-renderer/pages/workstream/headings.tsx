import { Pencil, Trash2 } from 'lucide-react';
import { call } from '../../api/bridge';
import { act, quote } from '../../ui/act';
import { EditableText } from '../../ui/controls/editable-text';
import { askForm, FormField } from '../../ui/controls/form';
import { IconButton } from '../../ui/controls/buttons';
import type { Command } from '../../ui/keyboard/commands';
import { focusList } from '../../ui/list/row-list';
import type { HeadingRow } from './entries';

/** `before` is the id of the entry that the heading goes above. Without it, the heading goes at the end. */
export const askForHeading = (workstream: string, before?: string) =>
  askForm({
    title: 'New heading',
    verb: 'Add',
    fields: <FormField name="title" label="Title" required autoFocus />,
    submit: ({ title = '' }) => call('workstreams.addHeading', { workstream, title, before }),
  });

export function headingCommands(
  workstream: string,
  { id, title }: HeadingRow,
  rename: () => void,
): Command[] {
  const remove = () =>
    act(
      'workstreams.removeHeading',
      { workstream, id },
      `Removed the heading ${quote(title)}, and kept its steps`,
    );
  return [
    { label: 'Rename the heading', icon: Pencil, keys: ['Enter'], run: rename },
    { label: 'Remove the heading', icon: Trash2, keys: ['Delete', 'Backspace'], run: remove },
  ];
}

export function HeadingLine({ heading, commands }: { heading: HeadingRow; commands: Command[] }) {
  return (
    <>
      <h2 className="entry-heading grow clip" dir="auto">
        {heading.title}
      </h2>
      <div className="row-tools">
        {commands.map(
          ({ label, icon, run }) =>
            icon && (
              <IconButton key={label} icon={icon} label={label} tabIndex={-1} onClick={() => void run()} />
            ),
        )}
      </div>
    </>
  );
}

interface FieldProps {
  workstream: string;
  heading: HeadingRow;
  onDone: () => void;
}

export function HeadingField({ workstream, heading: { id, title }, onDone }: FieldProps) {
  return (
    <EditableText
      label="Heading"
      className="entry-heading"
      value={title}
      autoFocus
      onSave={(text) => act('workstreams.renameHeading', { workstream, id, title: text.trim() || title })}
      onDone={() => {
        onDone();
        if (document.activeElement === document.body) focusList();
      }}
    />
  );
}
