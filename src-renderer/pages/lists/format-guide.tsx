import { Fragment } from 'react';
import { currentPart, withNextPart, type EntryFormat } from '../../../src-shared/language/lists/entry-format';
import { Kbd } from '../../ui/keyboard/keys';

/** The list's format, with the part that is being typed picked out. */
export function FormatGuide({ format, entry }: { format: EntryFormat; entry: string }) {
  const { index } = currentPart(format, entry);
  return (
    <div className="capture-advice format-guide">
      <span className="grow">
        Format:{' '}
        {format.parts.map(({ name, before }, at) => (
          <Fragment key={at}>
            {before}
            <span aria-current={at === index ? 'step' : undefined}>{name}</span>
          </Fragment>
        ))}
        {format.ending}
      </span>
      <span role="status">
        {withNextPart(format, entry) !== null && (
          <>
            <Kbd keys="Tab" /> {format.parts[index + 1]?.name}
          </>
        )}
      </span>
    </div>
  );
}
