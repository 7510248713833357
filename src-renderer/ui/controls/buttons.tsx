import { Check, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

/**
 * A button that is really disabled drops the keyboard's focus, often while its own work runs. One that is only
 * marked as disabled keeps it.
 */
const unavailable: ComponentProps<'button'> = {
  'aria-disabled': true,
  onClick: (event) => event.preventDefault(),
};

export function Button({
  look,
  disabled,
  ...props
}: ComponentProps<'button'> & { look?: 'primary' | 'danger' | 'quiet' }) {
  return (
    <button type="button" className="button" data-look={look} {...props} {...(disabled && unavailable)} />
  );
}

export function IconButton({
  icon: Icon,
  label,
  disabled,
  ...props
}: ComponentProps<'button'> & { icon: LucideIcon; label: string }) {
  return (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      title={label}
      {...props}
      {...(disabled && unavailable)}
    >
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
