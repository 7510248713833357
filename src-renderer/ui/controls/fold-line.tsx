import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import './fold-line.css';

interface Props {
  label: ReactNode;
  isOpen: boolean;
  onToggle: () => void;
  /** At the end of the line. */
  children?: ReactNode;
}

/** One line under a list that stands for more rows. */
export function FoldLine({ label, isOpen, onToggle, children }: Props) {
  return (
    <div className="fold-line">
      <button aria-expanded={isOpen} onClick={onToggle}>
        <ChevronRight />
        <span className="clip">{label}</span>
      </button>
      {children}
    </div>
  );
}
