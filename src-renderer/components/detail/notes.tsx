import { Pencil } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import type { ItemView } from '../../../src-shared/rules/views';
import { act } from '../../ui/act';
import { IconButton } from '../../ui/controls/buttons';
import { EditableText } from '../../ui/controls/editable-text';
import { isFormattable } from './formattable';
import { Section } from './parts';

const Markdown = lazy(() => import('../../ui/controls/markdown'));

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
          <Suspense>
            <Markdown text={text} />
          </Suspense>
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
