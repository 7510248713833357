import { refUrl } from '../../../src-shared/text/github-ref';
import type { Wait } from '../../../src-shared/records/wait-fields';
import { awaitedLabel, awaitedRef, isParked, waitLine } from '../../../src-shared/rules/wait';
import type { ItemView } from '../../../src-shared/rules/views';
import { useNow, useRead } from '../../api/queries';
import { act, openLink } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { capitalise } from '../../ui/format';
import { ago } from '../../../src-shared/time/ago';
import { formatDue } from '../../../src-shared/time/date-words';
import { goToItem } from '../../ui/place';
import { Problem } from '../../ui/controls/states';
import { freshness, useGitHub } from '../github/freshness';
import { AboutWait } from '../items/awaited';

function ShowAwaitedTodo({ id }: { id: string }) {
  const item = useRead('items.get', { id }).data?.item;
  return item && <Button onClick={() => goToItem(item)}>Show that todo</Button>;
}

/** What a todo waits for, or the evidence that its wait is over. */
export function WaitCard({ item, wait }: { item: ItemView; wait: Wait }) {
  const now = useNow();
  const github = useGitHub();
  const { id, waitState } = item;
  const ref = awaitedRef(wait);
  const parked = isParked(item);
  return (
    <section className="next-step" aria-label="Wait">
      <strong>
        <AboutWait wait={wait} text={waitLine(item, (due) => formatDue(due, now.today)) ?? ''} />
      </strong>
      {waitState?.at && <p>{capitalise(ago(waitState.at, now))}</p>}
      {ref && parked && (
        <p>{github ? freshness(github, now) : 'Connect GitHub, or Tend cannot see it happen.'}</p>
      )}
      {ref && parked && <Problem>{github?.failures[id]}</Problem>}
      <div className="next-step-buttons">
        {ref && <Button onClick={() => openLink(refUrl(ref))}>Open {awaitedLabel(wait)} ↗</Button>}
        {!ref && <ShowAwaitedTodo id={wait.on} />}
        {parked && (
          <Button onClick={() => void act('waits.end', { id }, 'Planned it for today')}>Do it today</Button>
        )}
      </div>
    </section>
  );
}
