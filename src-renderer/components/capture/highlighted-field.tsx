import type { ComponentProps } from 'react';
import type { Highlight } from '../../../src-shared/language/quick-add/parsed-line';

/** A field cannot colour its own text, so it lies, transparent, over a coloured copy. */
export function HighlightedField({
  value,
  highlights,
  ...props
}: ComponentProps<'textarea'> & { value: string; highlights: Highlight[] }) {
  return (
    <div className="highlighted">
      <div aria-hidden>
        {highlights.flatMap(({ start, end }, at) => [
          value.slice(highlights[at - 1]?.end ?? 0, start),
          <mark key={start}>{value.slice(start, end)}</mark>,
        ])}
        {value.slice(highlights.at(-1)?.end ?? 0)}{' '}
      </div>
      <textarea rows={1} spellCheck={false} value={value} {...props} />
    </div>
  );
}
