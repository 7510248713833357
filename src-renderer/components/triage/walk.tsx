import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { ItemView } from '../../../src-shared/rules/views';
import { call } from '../../api/bridge';
import { act, quote, showError, undo as undoEntry } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { pressButtonsOnce } from '../../ui/controls/once';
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
  /** The walk keeps the items that it started with, so this may be a live list that shrinks. */
  items: T[];
  answers: WalkAnswer<T>[];
  progress: Progress;
  onProgress: (progress: Progress) => void;
  onFinished: () => void;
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

/** Several walks that follow each other are its steps. They share their answers, so Undo can go back a step. */
interface Progress {
  step: number;
  at: number;
  answered: Answered[];
}

export const useProgress = () => useState<Progress>({ step: 0, at: 0, answered: [] });

/** Every walk takes this key, as lists do. */
const WHEN: WalkAnswer = { label: 'When…', key: 'Shift+t', run: (item) => chooseWhen([item]) };

/**
 * Shows one item at a time, with one key for each answer. A dialog that holds it must be opened with
 * `staysOpen`, so that an answer can open a picker over it.
 */
export function Walk<T extends ItemView>(props: Props<T>) {
  const { items: latest, answers, progress, onProgress, onFinished, describe } = props;
  const { step, at, answered } = progress;
  const [items] = useState(latest);
  const isBusy = useRef(false);
  const area = useRef<HTMLDivElement>(null);
  useEffect(() => {
    area.current?.focus();
    showToast(null);
  }, []);
  const item = latest.find(({ uid }) => uid === items[at]?.uid) ?? items[at];
  if (!item) return null;

  const taken = new Set(answered.filter((each) => each.step === step).map((each) => each.at));
  const previous = items.findLastIndex((_, index) => index < at && !taken.has(index));
  const last = answered.at(-1);
  const labelOf = ({ label }: WalkAnswer<T>) => (typeof label === 'string' ? label : label(item));

  // An answer that does not apply keeps its place if others follow, so that no button moves under the pointer.
  const shown = answers.slice(0, answers.findLastIndex(({ applies }) => applies?.(item) !== false) + 1);

  function goOn(answered: Answered[]) {
    const next = items.findIndex((_, index) => index > at && !taken.has(index));
    onProgress({ step, at: next < 0 ? at : next, answered });
    if (next < 0) onFinished();
    return next >= 0;
  }

  /** A key that is pressed while the last one is still at work would be meant for an item that is not shown yet. */
  const oneAtATime = (work: () => unknown) => async () => {
    if (isBusy.current) return;
    isBusy.current = true;
    await Promise.resolve().then(work).catch(showError);
    isBusy.current = false;
    area.current?.focus();
  };

  const give = (answer: WalkAnswer<T>) =>
    oneAtATime(async () => {
      if (answer.applies?.(item) === false) return;
      showToast(null);
      // Both start at once, so that a picker is there for the very next key.
      const [before, result] = await Promise.all([call('history.next', {}), answer.run(item)]);
      const after = await call('history.next', {});
      const entry = after === before ? null : after;
      if (!result && entry === null) return;
      const said =
        typeof result === 'string' ? result : (currentToast.get()?.text ?? `Changed ${quote(item.title)}`);
      const isLast = !goOn([...answered, { step, at, said, entry }]);
      showToast(
        isLast && entry !== null
          ? { text: said, actions: [{ label: 'Undo', run: () => void undoEntry(entry) }] }
          : null,
      );
    });

  const skip = oneAtATime(() => goOn(answered));
  const back = oneAtATime(() => previous >= 0 && onProgress({ ...progress, at: previous }));
  const undo = oneAtATime(async () => {
    if (!last || (last.entry !== null && !(await act('history.undo', { entry: last.entry })))) return;
    onProgress({ step: last.step, at: last.at, answered: answered.slice(0, -1) });
  });

  const keys: KeyMap = {
    ArrowRight: skip,
    ArrowLeft: back,
    'Mod+z': undo,
    ...Object.fromEntries([WHEN, ...answers].map((answer) => [answer.key, give(answer)])),
  };

  function onKeyDown(event: KeyboardEvent) {
    // A held key would answer for every item that follows.
    if (!event.repeat) handleKeys(event, keys);
  }

  return (
    <div
      ref={area}
      className="walk"
      role="group"
      aria-label="One item at a time"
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
