import { ChevronDown } from 'lucide-react';

interface Props<Value extends string> {
  label: string;
  value: Value;
  /** Each value with the words shown for it. */
  options: Partial<Record<Value, string>>;
  onChange: (value: Value) => void;
  tabIndex?: number;
}

export const namedAsIs = <Value extends string>(values: readonly Value[]) =>
  Object.fromEntries<unknown>(values.map((value) => [value, value])) as Partial<Record<Value, string>>;

export function Select<Value extends string>({ label, value, options, onChange, tabIndex }: Props<Value>) {
  return (
    <span className="select">
      <select
        aria-label={label}
        value={value}
        tabIndex={tabIndex}
        onChange={(event) => onChange(event.target.value as Value)}
      >
        {Object.entries<string | undefined>(options).map(([each, words]) => (
          <option key={each} value={each}>
            {words}
          </option>
        ))}
      </select>
      <ChevronDown />
    </span>
  );
}
