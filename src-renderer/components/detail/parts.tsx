import type { ReactNode } from 'react';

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
