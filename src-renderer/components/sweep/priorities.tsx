import { Pin, Plus, X } from 'lucide-react';
import { itemsIn } from '../../../src-shared/records/list-names';
import { useRead } from '../../api/queries';
import { act } from '../../ui/act';
import { IconButton } from '../../ui/controls/buttons';
import { ask, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { EditableText } from '../../ui/controls/editable-text';
import { Loading } from '../../ui/controls/states';

const TODOS_NAMED = 12;

async function saveNote(note: { id?: string; text: string }) {
  const saved = await act('priorities.save', note);
  if (saved) void act('sweep.repin', {});
  return saved;
}

async function addNotes(lines: string) {
  for (const text of itemsIn(lines)) if (!(await saveNote({ text }))) return undefined;
  return true;
}

function PrioritiesSheet() {
  const query = useRead('priorities.get', {});
  const { notes = [], starred = [], pressing = [] } = query.data ?? {};
  const todos = [...starred, ...pressing];
  return (
    <Sheet title="Your priorities" look="wide">
      <p className="muted">
        A reminder about one of these is pinned: the sweep never closes it by itself, and never preselects it.
      </p>
      {!query.data && <Loading query={query} />}
      <div className="report">
        {notes.map(({ id, text }) => (
          <div key={id} className="detail-line">
            <Pin />
            <EditableText
              label={`Priority note ${id}`}
              value={text}
              onSave={(typed) => saveNote({ id, text: typed })}
            />
            <IconButton
              icon={X}
              label={`Remove ${text}`}
              onClick={() => void act('priorities.remove', { id }, 'Removed the note')}
            />
          </div>
        ))}
        <div className="detail-line">
          <Plus />
          <EditableText
            label="Add a priority note"
            placeholder="Add what matters now, such as “Keep the Northwind account”"
            value=""
            repeating
            autoFocus
            onSave={addNotes}
          />
        </div>
        {todos.length > 0 && <h3>Starred, P0 and P1 todos</h3>}
        {todos.slice(0, TODOS_NAMED).map(({ id, title, starred, ownPriority }) => (
          <p key={id} className="report-line">
            {title} <span className="muted">{starred ? 'Starred' : ownPriority}</span>
          </p>
        ))}
        {todos.length > TODOS_NAMED && (
          <p className="report-line muted">and {todos.length - TODOS_NAMED} more</p>
        )}
      </div>
      <SheetButtons cancel="Close" />
    </Sheet>
  );
}

export const showPriorities = () => ask(() => <PrioritiesSheet />);
