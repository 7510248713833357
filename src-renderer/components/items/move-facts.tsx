import type { ReactNode } from 'react';
import { refIn, refLabel } from '../../../src-shared/text/github-ref';
import type { PullSummary } from '../../../src-shared/records/github';
import type { Move, MoveKind } from '../../../src-shared/records/move';
import { CHECKS } from '../../../src-shared/rules/pulls';
import type { ItemView } from '../../../src-shared/rules/views';
import { pullOfMove, sizeOf, WithFailingJobs } from '../github/pull-facts';

/** Text up to this length is never cut to make room for the facts after it. */
const SHORT_TEXT = 30;

/** The words of these moves already say how CI stands. */
const ABOUT_CI: MoveKind[] = ['fix-ci', 'await-ci', 'merge', 'unblock'];

/** Size and CI say how much a review asks of its reader, so they show for one. Other moves mention CI only when it fails. */
const isAboutReview = ({ kind }: Move) => kind === 'review' || kind === 'await-review';

function Happened({ move, pull }: { move: Move; pull: PullSummary | undefined }) {
  const { who, what, quote } = move;
  // Under the chip “Review”, the name of who asked says it all.
  const words = move.kind === 'review' ? what.replace(/ asked for your review$/, '') : what;
  const named = move.kind.includes('agent') ? `${what}: ` : who.length > 0 ? `${who.join(', ')}: ` : '';
  return (
    <span
      className={(quote ? named + quote : words).length > SHORT_TEXT ? 'shrinks' : undefined}
      title={quote ? `${what}: “${quote}”` : what}
    >
      {quote ? (
        <>
          {named}“<bdi>{quote}</bdi>”
        </>
      ) : (
        <WithFailingJobs text={words} pull={pull} />
      )}
    </span>
  );
}

/** Where the move is, who did what, and how much there is to read. `compact` is for the narrow popover. */
export function moveFacts(todo: ItemView, move: Move, compact: boolean): ReactNode[] {
  const pull = pullOfMove(todo);
  const ref = refIn(move.url);
  const shown = isAboutReview(move) ? pull : undefined;
  const isRed = pull?.checks === 'failing' && !ABOUT_CI.includes(move.kind) && !compact;
  const checks = pull && (shown || isRed) && CHECKS[pull.checks];
  const author = !compact && pull && !pull.mine && pull.author;
  return [
    !compact && ref && refLabel(ref),
    <Happened key="happened" move={move} pull={pull} />,
    author && !move.who.includes(author) && !move.what.includes(author) && `by ${author}`,
    shown && sizeOf(shown),
    checks && pull.checks === 'failing' ? <span className="bad">{checks}</span> : !compact && checks,
  ];
}
