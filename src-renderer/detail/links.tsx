import { Link2, Plus, X } from 'lucide-react';
import type { TodoView } from '../../src-shared/views';
import { act } from '../api/act';
import { IconButton } from '../ui/buttons';
import { EditableText } from '../ui/editable-text';
import { Link } from '../ui/link';
import { Section } from './parts';

export function Links({ todo }: { todo: TodoView }) {
  const save = (links: string[]) => act('todos.update', { id: todo.id, links: [...new Set(links)] });
  return (
    <Section title="Links">
      {todo.links.map((url, at) => (
        <div key={url} className="detail-line">
          <Link2 />
          <span className="grow clip value">
            <Link url={url} />
          </span>
          <IconButton
            icon={X}
            label={`Remove ${url}`}
            onClick={() => void save(todo.links.toSpliced(at, 1))}
          />
        </div>
      ))}
      <div className="detail-line">
        <Plus />
        <EditableText
          label="Add a link"
          placeholder="Add a link"
          value=""
          repeating
          onSave={(url) => save([...todo.links, url.trim()])}
        />
      </div>
    </Section>
  );
}
