// The small controls that show an item's fields. An empty field is a chip that reads “+ Name”.
import type { ComponentProps } from 'react';
import { Select } from '../../ui/controls/select';

interface PickerProps {
  name: string;
  /** What the chip reads once the field is set. */
  value: string | null;
  late?: boolean;
  onClick: () => unknown;
}

/** A field that opens a picker. */
export function PickerChip({ name, value, late, onClick }: PickerProps) {
  return (
    <button
      className={`field-chip clip ${late ? 'late' : ''}`}
      data-empty={value === null}
      aria-label={`${name}: ${value ?? 'None'}`}
      onClick={() => void onClick()}
    >
      {value ?? `+ ${name}`}
    </button>
  );
}

/** A field with fixed choices. The empty string stands for none. */
export function SelectChip<Value extends string>({
  options,
  ...props
}: ComponentProps<typeof Select<Value>>) {
  const empty = props.value === '';
  return (
    <span className="field-chip" data-empty={empty}>
      <Select {...props} options={empty ? { ...options, '': `+ ${props.label}` } : options} />
    </span>
  );
}
