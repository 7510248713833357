import type { ReactNode } from 'react';
import type { ItemView } from '../../../src-shared/rules/views';
import { shorten } from '../../../src-shared/text';
import { describeRepeat } from '../../../src-shared/time/repeat-words';
import { Title } from '../../ui/controls/title';
import { RowDate } from '../items/row-notes';

const LONGEST_WORKSTREAM = 40;

/** The item that a walk has come to. `place` is such as “2 of 6”. */
export function WalkCard({ item, place, children }: { item: ItemView; place: string; children: ReactNode }) {
  return (
    <div className="walk-card" aria-live="polite">
      <p className="walk-facts muted">
        <span>{place}</span>
        {item.workstream && <bdi>{shorten(item.workstream.title, LONGEST_WORKSTREAM)}</bdi>}
        <RowDate item={item} />
        {item.repeat && <span>{describeRepeat(item.repeat)}</span>}
      </p>
      <p className="walk-title">
        <Title text={item.title} />
      </p>
      <div className="muted">{children || <p className="clip">{item.notes.slice(0, 200)}</p>}</div>
    </div>
  );
}
