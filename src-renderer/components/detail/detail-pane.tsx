import { Bell, X } from 'lucide-react';
import type { ItemDetail } from '../../../src-shared/views';
import { useRead } from '../../api/queries';
import { act } from '../../ui/act';
import { IconButton } from '../../ui/buttons';
import { EditableText } from '../../ui/editable-text';
import { goToItem, showDetail } from '../../ui/place';
import { Loading } from '../../ui/states';
import { ITEM_ACTIONS } from '../items/actions';
import { ActionButton, ItemTick } from '../items/item-row';
import { Checklist } from './checklist';
import './detail.css';
import { ItemHistory } from './history';
import { Links } from './links';
import { Messages } from './messages';
import { NextStepCard } from './next-step';
import { Notes } from './notes';
import { Section } from './parts';
import { Properties } from './properties';
import { SweepLog } from './sweep-log';
import { Plan, Pulls } from './work';

const { star, openLink, snooze, dismiss, remove, restore } = ITEM_ACTIONS;

function Body({ item, related, messages }: ItemDetail) {
  const { id } = item;
  return (
    <fieldset disabled={item.trashedAt !== null}>
      <div className="detail-title">
        <ItemTick item={item} />
        {item.kind === 'todo' ? (
          <EditableText
            label="Title"
            value={item.description}
            displayValue={item.title}
            onSave={(description) => act('todos.update', { id, description })}
          />
        ) : (
          <EditableText
            label="Title"
            value={item.title}
            onSave={(title) => act('reminders.update', { id, title })}
          />
        )}
      </div>
      {item.kind === 'todo' && <NextStepCard todo={item} />}
      <Properties item={item} related={related} />
      {item.kind === 'todo' && item.type === 'Workstream' && <Plan todo={item} />}
      {item.kind === 'todo' && (item.type === 'Workstream' || item.type === 'Issue') && <Pulls todo={item} />}
      <Checklist item={item} />
      <Notes item={item} />
      {item.kind === 'todo' && <Links todo={item} />}
      {item.kind === 'todo' && related.length > 0 && (
        <Section title="Reminders">
          {related.map((reminder) => (
            <div key={reminder.id} className="detail-line" data-done={reminder.status !== 'open'}>
              <Bell />
              <button className="value clip" onClick={() => goToItem(reminder)}>
                {reminder.title}
              </button>
            </div>
          ))}
        </Section>
      )}
      {(item.kind === 'reminder' || messages.length > 0) && <Messages id={id} messages={messages} />}
      {item.kind === 'todo' && <SweepLog todoId={id} />}
      <ItemHistory id={id} />
    </fieldset>
  );
}

export function DetailPane({ id }: { id: string }) {
  const query = useRead('items.get', { id });
  const detail = query.error ? undefined : query.data;
  const item = detail?.item;
  return (
    <section className="detail" aria-label="Details">
      <header className="detail-header" data-starred={item?.kind === 'todo' && item.starred}>
        <span className="grow muted selectable">
          {[item?.id ?? id, item?.kind === 'todo' && item.alias].filter(Boolean).join(' · ')}
        </span>
        {item &&
          [restore, star, openLink, snooze, dismiss, remove].map((action) => (
            <ActionButton key={action.label} action={action} item={item} />
          ))}
        <IconButton icon={X} label="Close details" onClick={() => showDetail()} />
      </header>
      <div className="detail-body">{detail ? <Body {...detail} /> : <Loading query={query} />}</div>
    </section>
  );
}
