import { useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { ItemView } from '../../../src-shared/rules/views';
import { call } from '../../api/bridge';
import { act, quote, showError, undo as undoEntry } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { pressButtonsOnce } from '../../ui/controls/once';
import { useHeldKeys, type Readiness } from '../../ui/keyboard/held-keys';
import { handleKeys, Kbd, type KeyMap } from '../../ui/keyboard/keys';
import { currentToast, showToast } from '../../ui/toast';
import { chooseWhen } from '../items/when-picker';
import { WalkCard } from './walk-card';
import './walk.css';

export interface WalkAnswer<T = ItemView> {
  label: string | ((item: T) => string);
  key: string;
  applies?: (item: T) => boolean;
  /**
   * The walk goes on if this changes a record or resolves to anything truthy, as `act` does. A failure or a
   * closed picker leaves it at the item. A string, or else the toast that it shows, says what was done.
   */
  run: (item: T) => unknown;
}

interface Props<T> {
  /** The items of the present step. */
  items: T[];
  answers: WalkAnswer<T>[];
  walk: ReturnType<typeof useWalk>;
  /** Ends the step. Keys are held until it resolves. */
  onFinished: () => unknown;
  /** Shown under the item. */
  describe?: (item: T) => ReactNode;
}

interface Answered {
  step: number;
  at: number;
  said: string;
  /** The journal entry that undoes it, or null if it changed nothing. */
  entry: number | null;
}

/** A walk may have several steps, each with items of its own. Undo can go back a step. */
interface Progress {
  step: number;
  at: number;
  answered: Answered[];
}

export function useWalk() {
  const [progress, setProgress] = useState<Progress>({ step: 0, at: 0, answered: [] });
  const [readiness, setReadiness] = useState<Readiness>('ready');

  /** Makes a handler that moves the walk, unless it is moving already. `move` gives false if it has failed. */
  const inTurn = (move: () => unknown) => async () => {
    if (readiness === 'fetching') return;
    setReadiness('fetching');
    let outcome: Readiness = 'failed';
    try {
      if ((await move()) !== false) outcome = 'ready';
    } catch (error) {
      showError(error);
    }
    // The next item is never on screen while its keys are still held.
    flushSync(() => setReadiness(outcome));
  };
  return { progress, setProgress, readiness, inTurn };
}

/** Every walk takes this key, as lists do. */
const WHEN: WalkAnswer = { label: 'When…', key: 'Shift+t', run: (item) => chooseWhen([item]) };

/**
 * Shows one item at a time, with one key for each answer. A dialog that holds it must be opened with
 * `staysOpen`, so that an answer can open a picker over it.
 */
export function Walk<T extends ItemView>({ items, answers, walk, onFinished, describe }: Props<T>) {
  const { progress, setProgress, readiness, inTurn } = walk;
  const { step, at, answered } = progress;
  const area = useRef<HTMLDivElement>(null);
  const holdKey = useHeldKeys(readiness, area);
  // The keyboard comes back from a button that was pressed. Under a picker the walk is inert, and cannot take it.
  useLayoutEffect(() => area.current?.focus(), [progress, readiness]);
  useLayoutEffect(() => showToast(null), [step]);
  const item = items[at];
  if (!item) return null;

  const taken = new Set(answered.filter((each) => each.step === step).map((each) => each.at));
  const previous = items.findLastIndex((_, index) => index < at && !taken.has(index));
  const last = answered.at(-1);
  const labelOf = ({ label }: WalkAnswer<T>) => (typeof label === 'string' ? label : label(item));

  // An answer that does not apply keeps its place if others follow, so that no button moves under the pointer.
  const shown = answers.slice(0, answers.findLastIndex(({ applies }) => applies?.(item) !== false) + 1);

  const next = items.findIndex((_, index) => index > at && !taken.has(index));
  function goOn(answered: Answered[]) {
    setProgress({ step, at: next < 0 ? at : next, answered });
    return next >= 0 || onFinished();
  }

  const give = (answer: WalkAnswer<T>) =>
    inTurn(async () => {
      if (answer.applies?.(item) === false) return;
      showToast(null);
      // Both start at once, so that a picker is there for the very next key.
      const [before, result] = await Promise.all([call('history.next', {}), answer.run(item)]);
      const after = await call('history.next', {});
      const entry = after === before ? null : after;
      // A picker that was closed is no failure.
      if (!result && entry === null) return !currentToast.get()?.error;
      const said =
        typeof result === 'string' ? result : (currentToast.get()?.text ?? `Changed ${quote(item.title)}`);
      showToast(
        next < 0 && entry !== null
          ? { text: said, actions: [{ label: 'Undo', run: () => void undoEntry(entry) }] }
          : null,
      );
      return goOn([...answered, { step, at, said, entry }]);
    });

  const skip = inTurn(() => goOn(answered));
  const back = inTurn(() => setProgress({ ...progress, at: previous < 0 ? at : previous }));
  const undo = inTurn(async () => {
    if (!last) return;
    if (last.entry !== null && !(await act('history.undo', { entry: last.entry }))) return false;
    setProgress({ step: last.step, at: last.at, answered: answered.slice(0, -1) });
  });

  const keys: KeyMap = {
    ArrowRight: skip,
    ArrowLeft: back,
    'Mod+z': undo,
    ...Object.fromEntries([WHEN, ...answers].map((answer) => [answer.key, give(answer)])),
  };

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape' || holdKey(event)) return;
    // A key that stays down would answer for every item that follows.
    if (!event.repeat) handleKeys(event, keys);
  }

  return (
    <div
      ref={area}
      className="walk"
      role="group"
      aria-label="One item at a time"
      aria-busy={readiness === 'fetching'}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      {...pressButtonsOnce}
    >
      <WalkCard item={item} place={`${at + 1} of ${items.length}`}>
        {describe?.(item)}
      </WalkCard>
      <div className="walk-answers">
        {shown.map((answer) => (
          <Button
            key={answer.key}
            disabled={answer.applies?.(item) === false}
            onClick={() => void give(answer)()}
          >
            {labelOf(answer)} <Kbd keys={answer.key} />
          </Button>
        ))}
      </div>
      <div className="walk-foot">
        <p className="clip muted" role="status">
          {last?.said}
        </p>
        {last && (
          <button className="toast-action" onClick={() => void undo()}>
            Undo
          </button>
        )}
        <span className="grow" />
        {previous >= 0 && (
          <Button look="quiet" onClick={() => void back()}>
            Back <Kbd keys="ArrowLeft" />
          </Button>
        )}
        <Button look="quiet" onClick={() => void skip()}>
          Skip <Kbd keys="ArrowRight" />
        </Button>
      </div>
    </div>
  );
}
