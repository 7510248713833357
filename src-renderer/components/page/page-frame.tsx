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
        <h1 className="clip">{title}</h1>
        <p className="muted clip">{subtitle}</p>
        <div className="page-tools">{tools}</div>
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
