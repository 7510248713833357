import type { ReactNode } from 'react';

export interface FrameProps {
  title: string;
  /** Shown in place of the title, such as a field that edits it. */
  heading?: ReactNode;
  subtitle?: ReactNode;
  /** Beside the title. */
  tools?: ReactNode;
  children?: ReactNode;
}

export function PageFrame({ title, heading, subtitle, tools, children }: FrameProps) {
  return (
    <div className="page">
      <header className="page-header">
        {heading ? <h1 aria-label={title}>{heading}</h1> : <h1 className="clip">{title}</h1>}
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
