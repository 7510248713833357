import { X } from 'lucide-react';
import type { ItemView } from '../../../src-shared/rules/views';
import { STAGE_NAMES } from '../../../src-shared/records/stages';
import { useRead } from '../../api/queries';
import { act, quote } from '../../ui/act';
import { IconButton } from '../../ui/controls/buttons';
import { EditableText } from '../../ui/controls/editable-text';
import { DraftOffer, useWorktree } from './offers';
import './work.css';

export function LeftOff({ todo: { id, leftOff } }: { todo: ItemView }) {
  return (
    <EditableText
      label="Where I left off"
      className="left-off"
      placeholder="Note where you left off"
      value={leftOff}
      autosave
      displayValue={leftOff && `Left off: ${leftOff}`}
      onSave={(typed) => act('items.update', { id, leftOff: typed })}
    />
  );
}

function Card({ todo, onOpen }: { todo: ItemView; onOpen: (id: string) => void }) {
  const { id, title, ref, stage } = todo;
  const draft = useWorktree(id)?.draft;
  const stop = () => void act('work.stop', {}, `Stopped working on ${quote(title)}`);
  return (
    <section className="now-card" aria-label="Now">
      <header>
        <h2>Now</h2>
        <button className="now-title clip" onClick={() => onOpen(id)}>
          <strong>{title}</strong>{' '}
          <span className="muted">{[ref, stage && STAGE_NAMES[stage]].filter(Boolean).join(' · ')}</span>
        </button>
        <IconButton icon={X} label="Stop working on it" onClick={stop} />
      </header>
      <LeftOff todo={todo} />
      {draft && <DraftOffer draft={draft} />}
    </section>
  );
}

/** The todo that the user is working on, if there is one. */
export function NowCard({ onOpen }: { onOpen: (id: string) => void }) {
  const todo = useRead('work.now', {}).data;
  return todo && <Card key={todo.id} todo={todo} onOpen={onOpen} />;
}
