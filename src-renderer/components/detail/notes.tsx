import { Pencil } from 'lucide-react';
import { useState } from 'react';
import type { ItemView } from '../../../src-shared/rules/views';
import { act } from '../../ui/act';
import { IconButton } from '../../ui/controls/buttons';
import { EditableText } from '../../ui/controls/editable-text';
import { isFormattable } from './formattable';
import { FormattedText } from './formatted-text';
import { Section } from './parts';

/** A click that ends a drag over some text asks to copy it, and not to edit it. */
const isTextSelected = () => getSelection()?.isCollapsed === false;

export function Notes({ item }: { item: ItemView }) {
  const [editing, setEditing] = useState(false);
  const { id, notes: text } = item;
  const save = (notes: string) => act('items.update', { id, notes });
  const formatted = !editing && text !== '' && isFormattable(text);
  return (
    <Section
      title="Notes"
      tools={formatted && <IconButton icon={Pencil} label="Edit notes" onClick={() => setEditing(true)} />}
    >
      {formatted ? (
        <div onClick={() => setEditing(!item.trashedAt && !isTextSelected())}>
          <FormattedText text={text} />
        </div>
      ) : (
        <EditableText
          label="Notes"
          className="notes"
          placeholder="Write in Markdown"
          multiline
          autoFocus={editing}
          value={text}
          autosave
          onSave={save}
          onEdit={() => setEditing(true)}
          onDone={() => setEditing(false)}
        />
      )}
    </Section>
  );
}
