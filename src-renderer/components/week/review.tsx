import { useState, type ReactNode } from 'react';
import type { ReviewDay, ReviewStepName, WeeklyReview } from '../../../src-shared/rules/views/week';
import type { ItemView } from '../../../src-shared/rules/views';
import { formatDay } from '../../../src-shared/time/date-words';
import type { Moment } from '../../../src-shared/time/moment';
import { call } from '../../api/bridge';
import { markStale, useNow, useRead } from '../../api/queries';
import { act, showError } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { ask, Sheet } from '../../ui/controls/dialogs';
import { Title } from '../../ui/controls/title';
import { ago } from '../../../src-shared/time/ago';
import { withoutKeys } from '../../ui/keyboard/held-keys';
import { handleKeys, Kbd } from '../../ui/keyboard/keys';
import { showToast } from '../../ui/toast';
import { meetingLabel } from '../calendar/meeting-day';
import { AboutWait } from '../items/awaited';
import { useWalk, Walk } from '../triage/walk';
import { STEP_ANSWERS } from './answers';
import './week.css';

const DESCRIPTIONS: Partial<Record<ReviewStepName, (item: ItemView, now: Moment) => ReactNode>> = {
  workstreams: ({ work }) => work?.goal,
  waits: ({ wait, why }) => (wait && why ? <AboutWait wait={wait} text={why} /> : why),
  quiet: ({ updatedAt }, now) => `Last changed ${ago(updatedAt, now)}`,
};

function DaysAhead({ days }: { days: ReviewDay[] }) {
  const { today } = useNow();
  return (
    <div className="days-ahead" tabIndex={0} role="region" aria-label="The week ahead">
      {days.map(({ day, items, meetings }) => (
        <section key={day}>
          <h3>{formatDay(day, today)}</h3>
          <div>
            {items.map(({ id, title }) => (
              <p key={id} className="clip">
                <Title text={title} />
              </p>
            ))}
          </div>
          <div className="muted">
            {meetings.map((meeting, at) => (
              <p key={at} className="clip">
                {meetingLabel(meeting, day)}
              </p>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}

function Review({ first, onFinished }: { first: WeeklyReview; onFinished: () => void }) {
  const now = useNow();
  const [{ steps, days }, setReview] = useState(first);
  const walk = useWalk();
  const at = walk.progress.step;
  const step = steps[at];
  const count = steps.length + Math.min(days.length, 1);

  /** Answers change the later steps. What has left a step is passed over, and what was just put there is not asked again. */
  async function goOn() {
    const latest = await act('week.review', {});
    if (!latest) return false;
    const later = steps.slice(at + 1).flatMap((each) => {
      const present = latest.steps.find(({ name }) => name === each.name)?.rows ?? [];
      const rows = present.filter(({ uid }) => each.rows.some((row) => row.uid === uid));
      return rows.length > 0 ? { ...each, rows } : [];
    });
    if (later.length + latest.days.length === 0) return onFinished();
    setReview({ steps: [...steps.slice(0, at + 1), ...later], days: latest.days });
    walk.setProgress(({ answered }) => ({ step: at + 1, at: 0, answered }));
  }
  const skipStep = walk.inTurn(goOn);

  return (
    <Sheet title="Weekly review" look="wide">
      <div
        onKeyDown={(event) => step && !event.repeat && handleKeys(event, { 'Shift+ArrowRight': skipStep })}
      >
        <header className="review-step">
          <h3>{step?.title ?? 'The week ahead'}</h3>
          <span className="muted grow">
            Step {at + 1} of {count}
          </span>
          {step && (
            <Button look="quiet" onClick={() => void skipStep()}>
              Skip this step <Kbd keys="Shift+ArrowRight" />
            </Button>
          )}
        </header>
        {step ? (
          <Walk
            items={step.rows}
            answers={STEP_ANSWERS[step.name]}
            describe={(item) => DESCRIPTIONS[step.name]?.(item, now)}
            walk={walk}
            onFinished={goOn}
          />
        ) : (
          <>
            <DaysAhead days={days} />
            <div className="sheet-buttons">
              <Button look="primary" autoFocus onClick={onFinished}>
                Finish
              </Button>
            </div>
          </>
        )}
      </div>
    </Sheet>
  );
}

const endOffer = () =>
  call('week.endOffer', {}).then(() => markStale((name) => name === 'week.isOffered'), showError);

/** A review that is closed part-way stays on offer. */
export async function reviewWeek(): Promise<void> {
  const review = await withoutKeys(act('week.review', {}));
  if (!review) return;
  if (review.steps.length + review.days.length === 0)
    return showToast({ text: 'There is nothing to review' });
  const isFinished = await ask<true>((answer) => <Review first={review} onFinished={() => answer(true)} />, {
    staysOpen: true,
  });
  if (isFinished) await endOffer();
}

export function ReviewOffer() {
  if (!useRead('week.isOffered', {}).data) return null;
  return (
    <div className="fold-line">
      <span className="grow clip">Time to look over your week</span>
      <button onClick={() => void endOffer()}>Not this week</button>
      <button className="toast-action" onClick={() => void reviewWeek()}>
        Weekly review…
      </button>
    </div>
  );
}
