import type { FailingFlake } from '../../../src-shared/records/github-details';
import type { Move, MoveKind } from '../../../src-shared/records/move';
import { myMoves, moveLine } from '../../../src-shared/rules/move';
import { isParked } from '../../../src-shared/rules/wait';
import type { ItemView } from '../../../src-shared/rules/views';
import { useNow } from '../../api/queries';
import { act } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { chooseCommand } from '../../ui/controls/picker';
import type { Command } from '../../ui/keyboard/commands';
import { capitalise } from '../../ui/format';
import { ago } from '../../../src-shared/time/ago';
import { actionsOn, nextActionOf, performStep } from '../github/next-action';
import { ITEM_ACTIONS } from '../items/actions';
import { FlakeLines, trackFlakeCommands } from './flakes';

const MOST_BUTTONS = 3;

/** An issue with this many pull requests is easier to follow as a workstream. */
const SEVERAL = 2;

/** The moves that can only be made on GitHub's own pages. */
const VISITS: Partial<Record<MoveKind, string>> = {
  reply: 'Reply on GitHub',
  review: 'Review on GitHub',
  'address-review': 'Read the review',
  'fix-conflicts': 'Open on GitHub',
  unblock: 'Open on GitHub',
};

/** The pull requests that GitHub links to the issue come with it, and so do later ones. */
function promote({ id, work, link }: ItemView) {
  const pulls = work?.pulls ?? [];
  return act(
    'items.update',
    { id, type: 'Workstream', work: { goal: work?.goal ?? '', issue: link, pulls } },
    'Made it a workstream',
  );
}

function MoveWords({ item, move, hasFlakes }: { item: ItemView; move: Move; hasFlakes: boolean }) {
  const now = useNow();
  const others = myMoves(item).filter(({ id }) => id !== move.id);
  return (
    <>
      <strong>{moveLine({ ...move, quote: null }, item)}</strong>
      {move.quote && (
        <blockquote className="quoted" dir="auto">
          {move.quote}
        </blockquote>
      )}
      <p>
        {move.kind === 'chase' ? item.nudge : capitalise(ago(move.since, now))}
        {item.type === 'PR' && !move.quote && move.kind !== 'chase' && !hasFlakes && ` · ${item.next?.text}`}
      </p>
      {others.map((other) => (
        <p key={other.id}>Also: {moveLine(other, item)}</p>
      ))}
    </>
  );
}

function Buttons({ item, flakes }: { item: ItemView; flakes: FailingFlake[] }) {
  const { id, next, moveDetail: move, observed } = item;
  const visit = move && VISITS[move.kind];
  const pull = observed?.pulls.find(({ url }) => url === (nextActionOf(item) ?? move)?.url);
  const isChase = move?.kind === 'chase';
  const actions =
    pull && (pull.mine || item.type === 'PR') && !item.blocked && !isChase ? actionsOn(pull) : [];
  const { copyNudge, markSeen, openLink, work } = ITEM_ACTIONS;
  const commands: Command[] = [
    ...(visit ? [{ label: `${visit} ↗`, run: () => openLink.run([item]) }] : []),
    ...actions.map((action) => ({ label: `${action.verb}…`, run: () => performStep(id, action) })),
    ...trackFlakeCommands(flakes),
    ...[isChase ? copyNudge : work, markSeen]
      .filter(({ applies }) => applies(item))
      .map((action) => ({ ...action, run: () => action.run([item]) })),
  ];
  // More is a button too.
  const shown = commands.length > MOST_BUTTONS ? MOST_BUTTONS - 1 : MOST_BUTTONS;
  const isFirstPressing = Boolean(visit) || isChase || (actions.length > 0 && !next?.waiting);
  return (
    <div className="next-step-buttons">
      {commands.slice(0, shown).map(({ label, run }, at) => (
        <Button
          key={label}
          look={at === 0 && isFirstPressing ? 'primary' : undefined}
          onClick={() => void run()}
        >
          {label}
        </Button>
      ))}
      {commands.length > shown && (
        <Button aria-haspopup="dialog" onClick={() => void chooseCommand(commands.slice(shown))}>
          More…
        </Button>
      )}
    </div>
  );
}

/** Plain work has no step but to do it, and its When already says what a waiting item waits for. */
function hasRealStep(item: ItemView): boolean {
  if (item.moveDetail) return true;
  if (item.blocked || isParked(item) || item.type === 'General') return false;
  return item.type !== 'Workstream' || Boolean(item.observed?.pulls.length);
}

/** What has happened or, where nobody has a move, what to do next. */
export function NextStepCard({ item, flakes = [] }: { item: ItemView; flakes?: FailingFlake[] }) {
  const { next, observed, moveDetail: move } = item;
  // An agent's move has a card of its own.
  if (!next || !hasRealStep(item) || move?.kind.includes('agent')) return null;
  return (
    <section className="next-step" aria-label="Next step">
      {move ? (
        <MoveWords item={item} move={move} hasFlakes={flakes.length > 0} />
      ) : (
        <strong>{next.text}</strong>
      )}
      {!move && observed?.note && <p className="selectable">{observed.note}</p>}
      {item.type === 'Issue' && observed && observed.pulls.length >= SEVERAL && (
        <p>
          It has {observed.pulls.length} pull requests.{' '}
          <button onClick={() => void promote(item)}>Make it a workstream</button>
        </p>
      )}
      <FlakeLines todo={item} flakes={flakes} />
      <Buttons item={item} flakes={flakes} />
    </section>
  );
}
