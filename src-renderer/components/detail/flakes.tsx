import { refIn, refLabel } from '../../../src-shared/text/github-ref';
import type { FailingFlake } from '../../../src-shared/records/github-details';
import type { ItemView } from '../../../src-shared/rules/views';
import { useNow } from '../../api/queries';
import { act } from '../../ui/act';
import type { Command } from '../../ui/keyboard/commands';
import { ago } from '../../../src-shared/time/ago';
import { goToItem } from '../../ui/place';

const keyOf = ({ repository, workflow, name }: FailingFlake) => JSON.stringify([repository, workflow, name]);

function whereItFlaked({ failure, pull }: FailingFlake, { observed }: ItemView): string {
  if (observed?.pulls.some(({ headOid }) => headOid === failure.commit)) return 'this commit';
  const ref = refIn(pull);
  return ref ? `one commit of ${refLabel(ref)}` : 'one commit';
}

/** Says of each failing job that has flaked before where and when it did. */
export function FlakeLines({ todo, flakes }: { todo: ItemView; flakes: FailingFlake[] }) {
  const now = useNow();
  return flakes.map((flake) => {
    const { name, passedAt, trackedBy } = flake;
    return (
      <p key={keyOf(flake)}>
        {name} also failed and then passed on {whereItFlaked(flake, todo)}
        {passedAt && ` ${ago(passedAt, now)}`}. It may be a flake.{' '}
        {trackedBy && (
          <button onClick={() => goToItem({ kind: 'todo', id: trackedBy })}>Tracked in {trackedBy}</button>
        )}
      </p>
    );
  });
}

export function trackFlakeCommands(flakes: FailingFlake[]): Command[] {
  const track = ({ repository, workflow, name }: FailingFlake) =>
    act('github.trackFlake', { repository, workflow, name }, () => `Added a todo to investigate ${name}`);
  return flakes
    .filter(({ trackedBy }) => !trackedBy)
    .map((flake) => ({
      label: flakes.length > 1 ? `Track the flake in ${flake.name}` : 'Track the flake',
      run: () => track(flake),
    }));
}
