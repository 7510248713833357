import type { ReactNode } from 'react';

export interface FrameProps {
  title: string;
  subtitle?: ReactNode;
  /** Beside the title. */
  tools?: ReactNode;
  children?: ReactNode;
}

export function PageFrame({ title, subtitle, tools, children }: FrameProps) {
  return (
    <div className="page">
      <header className="page-header">
        <div className="grow">
          <h1 className="clip">{title}</h1>
          <p className="muted">{subtitle}</p>
        </div>
        {tools}
      </header>
      {children}
    </div>
  );
}

export function FilterField({ value, onChange }: { value: string; onChange: (text: string) => void }) {
  return (
    <input
      type="search"
      className="field filter"
      aria-label="Filter"
      placeholder="Filter"
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
