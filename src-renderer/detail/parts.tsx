import type { ReactNode } from 'react';
import type { Input } from '../../src-shared/contract';
import type { ItemView } from '../../src-shared/views';
import { act } from '../api/act';

type SharedFields = Pick<Input<'todos.update'>, 'id' | 'checklist' | 'labels' | 'domain'>;

/** Saves fields that todos and reminders have in common. */
export const saveItem = ({ kind, id }: ItemView, fields: Omit<SharedFields, 'id'>) =>
  act(kind === 'todo' ? 'todos.update' : 'reminders.update', { id, ...fields });

export function Property({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div className="property">
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** A value that opens a picker. */
export function ValueButton({
  name,
  value,
  late,
  onClick,
}: {
  name: string;
  value: string | null;
  late?: boolean;
  onClick: () => unknown;
}) {
  return (
    <button
      className={`value clip ${value ? '' : 'muted'} ${late ? 'late' : ''}`}
      aria-label={`${name}: ${value ?? 'None'}`}
      onClick={() => void onClick()}
    >
      {value ?? 'None'}
    </button>
  );
}

export function Section({
  title,
  tools,
  children,
}: {
  title: string;
  tools?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <section className="detail-section">
      <header>
        <h2 className="grow">{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}
