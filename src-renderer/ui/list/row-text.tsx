import type { ReactNode } from 'react';

interface Props {
  /** The title. */
  children: ReactNode;
  /** Short notes that follow the title, such as its labels. */
  notes?: ReactNode[];
  /** The second line. A row without any has only one. */
  facts?: ReactNode[];
  /** Under the facts. */
  below?: ReactNode;
  faded?: boolean;
  tooltip?: string;
}

function Parts({ className, parts }: { className: string; parts: ReactNode[] }) {
  const shown = parts.filter(Boolean);
  if (shown.length === 0) return null;
  return (
    <div className={`${className} clip`}>
      {shown.map((part, at) => (
        <span key={at}>{part}</span>
      ))}
    </div>
  );
}

/** The words in the middle of a row. */
export function RowText({ children, notes = [], facts = [], below, faded, tooltip }: Props) {
  return (
    <div className="row-text" data-faded={faded} title={tooltip}>
      <div className="row-first-line">
        <div className="row-title clip">{children}</div>
        <Parts className="row-notes" parts={notes} />
      </div>
      <Parts className="row-facts" parts={facts} />
      {below}
    </div>
  );
}
