import type { ReactNode } from 'react';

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
