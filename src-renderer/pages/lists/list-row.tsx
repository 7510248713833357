import { ExternalLink, FolderInput, GripVertical, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { findLinks } from '../../../src-shared/text/links';
import type { ListItemView } from '../../../src-shared/records/lists';
import { act, openLink } from '../../ui/act';
import { IconButton, Tick } from '../../ui/controls/buttons';
import { EditableText } from '../../ui/controls/editable-text';
import { RowText } from '../../ui/list/row-text';
import { pressTick, useIsTicking } from '../../ui/list/ticking';
import { moveItems, removeItems, toggleItems } from './actions';

const DRAGGED = 'application/x-tend-item';

interface Props {
  item: ListItemView;
  /** The id of the open item below it. */
  next: string | null;
  editing: boolean;
  onEditing: (editing: boolean) => void;
}

export function ListRow({ item, next, editing, onEditing }: Props) {
  const { id, text, done } = item;
  const [link] = findLinks(text);
  const [drop, setDrop] = useState<'above' | 'below' | null>(null);
  const isTicking = useIsTicking(id);
  return (
    <div
      className="list-item"
      data-drop={drop}
      onDragOver={(event) => {
        if (done || !event.dataTransfer.types.includes(DRAGGED)) return;
        event.preventDefault();
        const { top, height } = event.currentTarget.getBoundingClientRect();
        setDrop(event.clientY < top + height / 2 ? 'above' : 'below');
      }}
      onDragLeave={() => setDrop(null)}
      onDrop={({ dataTransfer }) => {
        const [dragged, before] = [dataTransfer.getData(DRAGGED), drop === 'above' ? id : next];
        if (dragged && dragged !== before) void act('lists.reorder', { id: dragged, before });
        setDrop(null);
      }}
    >
      <Tick
        shape="square"
        checked={done || isTicking}
        label={`${done ? 'Uncheck' : 'Check'} ${text}`}
        tabIndex={-1}
        onToggle={() => void pressTick(id, () => toggleItems([item]))}
      />
      {editing ? (
        <EditableText
          label="Item"
          className="grow"
          autoFocus
          autosave
          value={text}
          onSave={(text) => act('lists.edit', { id, text })}
          onDone={() => onEditing(false)}
        />
      ) : (
        <RowText faded={done} tooltip={text}>
          <span dir="auto">{text}</span>
        </RowText>
      )}
      <div className="row-tools">
        {link && (
          <IconButton icon={ExternalLink} label="Open link" tabIndex={-1} onClick={() => openLink(link)} />
        )}
        <IconButton icon={Pencil} label="Edit" tabIndex={-1} onClick={() => onEditing(true)} />
        <IconButton
          icon={FolderInput}
          label="Move to…"
          tabIndex={-1}
          onClick={() => void moveItems([item])}
        />
        <IconButton icon={Trash2} label="Remove" tabIndex={-1} onClick={() => void removeItems([item])} />
        {!done && (
          <span
            className="list-grip"
            title="Drag to reorder"
            draggable
            onMouseDown={(event) => event.stopPropagation()}
            onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED, id)}
          >
            <GripVertical />
          </span>
        )}
      </div>
    </div>
  );
}
