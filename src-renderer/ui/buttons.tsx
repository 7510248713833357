import { Check, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

export function Button({
  look,
  ...props
}: ComponentProps<'button'> & { look?: 'primary' | 'danger' | 'quiet' }) {
  return <button type="button" className="button" data-look={look} {...props} />;
}

export function IconButton({
  icon: Icon,
  label,
  ...props
}: ComponentProps<'button'> & { icon: LucideIcon; label: string }) {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...props}>
      <Icon />
    </button>
  );
}

interface TickProps extends Omit<ComponentProps<'button'>, 'onClick'> {
  checked: boolean;
  label: string;
  shape?: 'round' | 'square';
  onToggle: () => void;
}

export function Tick({ checked, label, shape = 'round', onToggle, ...props }: TickProps) {
  return (
    <button
      type="button"
      role="checkbox"
      className="tick"
      data-shape={shape}
      aria-checked={checked}
      aria-label={label}
      onClick={onToggle}
      {...props}
    >
      <Check strokeWidth={3} />
    </button>
  );
}
