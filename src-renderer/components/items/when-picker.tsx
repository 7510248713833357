import { useState } from 'react';
import { messageOf } from '../../../src-shared/errors';
import { readWhenWords, type WhenReading } from '../../../src-shared/language/when-words';
import { SOMEDAY } from '../../../src-shared/rules/plan';
import type { ItemView } from '../../../src-shared/rules/views';
import { awaitedRef, describeWait } from '../../../src-shared/rules/wait';
import type { When } from '../../../src-shared/rules/when';
import { mondayOf } from '../../../src-shared/time/calendar';
import { formatDue } from '../../../src-shared/time/date-words';
import { addDays, type Day } from '../../../src-shared/time/day';
import { useDesktopStatus, useNow, useRead } from '../../api/queries';
import { quote } from '../../ui/act';
import { MonthCalendar } from '../../ui/controls/calendar';
import { ask } from '../../ui/controls/dialogs';
import { Picker, type Choice } from '../../ui/controls/picker';
import { capitalise } from '../../ui/format';
import { hasWhen, setWhen } from './plan';

const ITEMS_SHOWN = 6;
const PULL_EVENTS = ['merged', 'green', 'approved', 'reviewed', 'closed'] as const;

/** The choices that are there before anything is typed. */
type Preset = 'today' | 'tomorrow' | 'next-week' | 'day' | 'someday' | 'wait' | 'person' | 'clear';

/** A choice gives an answer, or leads on to the calendar, or types the first words of an answer. */
type Step = { when: When } | { calendar: true } | { words: string };

function presetsFor(items: ItemView[], today: Day): (Choice<Step> & { name: Preset })[] {
  const day = (planned: Day) => ({ value: { when: { planned } }, aside: formatDue(planned, today, 'short') });
  const presets: ReturnType<typeof presetsFor> = [
    { name: 'today', label: 'Today', value: { when: { planned: today } } },
    { name: 'tomorrow', label: 'Tomorrow', ...day(addDays(today, 1)) },
    { name: 'next-week', label: 'Next week', ...day(addDays(mondayOf(today), 7)) },
    { name: 'day', label: 'Pick a day…', value: { calendar: true } },
    { name: 'someday', label: 'Someday', value: { when: { planned: SOMEDAY } } },
    { name: 'wait', label: 'After something happens…', value: { words: 'after ' }, startsGroup: true },
    { name: 'person', label: 'Waiting for someone…', value: { words: 'waiting on ' } },
  ];
  if (items.some(hasWhen))
    presets.push({ name: 'clear', label: 'Clear', value: { when: null }, startsGroup: true });
  return presets;
}

/** What the typed words mean. A link without an event also offers the other events. */
function choicesFor(when: When | undefined, typed: string, today: Day): Choice<Step>[] {
  if (when === undefined) return [];
  const value = { when };
  if (when === null) return [{ label: 'Clear', value }];
  if ('blocked' in when)
    return when.blocked
      ? [{ label: when.blocked, value, aside: 'Until you end it' }]
      : [{ label: 'Waiting for someone', value, aside: 'Type who' }];
  if ('planned' in when) {
    const aside = when.planned !== SOMEDAY && formatDue(when.planned, today, 'short');
    return [{ label: capitalise(typed), value, aside }];
  }
  const isOnlyLink = awaitedRef(when.wait) && when.wait.event === 'done' && /\d\S*$/.test(typed);
  return [when.wait.event, ...(isOnlyLink ? PULL_EVENTS : [])].map((event) => {
    const wait = { ...when.wait, event };
    return { label: describeWait(wait, (due) => formatDue(due, today)), value: { when: { wait } } };
  });
}

interface Props {
  items: ItemView[];
  start: Preset;
  onPick: (when: When) => void;
}

function WhenPicker({ items, start, onPick }: Props) {
  const [text, setText] = useState('');
  const [showsCalendar, setShowsCalendar] = useState(start === 'day');
  const now = useNow();
  const { locale } = useDesktopStatus();
  const typed = text.trim();

  let reading: WhenReading = {};
  let nothing = 'Try “fri”, “acme/sdk#55 merges”, “waiting on Legal”, or the name of an item.';
  try {
    reading = readWhenWords(typed, now, locale);
    if (typed && !reading.name)
      nothing = 'Name an item, paste a link from GitHub, or say what has to happen.';
  } catch (error) {
    nothing = messageOf(error);
  }

  const search = useRead('items.search', { text: reading.name ?? '' });
  const awaitable = (reading.name ? (search.data ?? []) : [])
    .filter(({ id, kind, closed }) => kind !== 'list-item' && !closed && !items.some((own) => own.id === id))
    .slice(0, ITEMS_SHOWN)
    .map(({ id, title }): Choice<Step> => {
      return {
        label: `After ${quote(title)}`,
        aside: id,
        value: { when: { wait: { event: 'done', on: id } } },
      };
    });
  const presets = presetsFor(items, now.today);
  const begun = presets.filter(({ label }) => label.toLowerCase().startsWith(text.toLowerCase()));
  const meant = choicesFor(reading.when, typed, now.today);
  // After “waiting on”, a name is more likely a person's than an item's.
  const read = /^(?:a?wait(?!\S* until)|block)/i.test(typed)
    ? [...meant, ...awaitable]
    : [...awaitable, ...meant];
  const isBeginning = begun.length > 0 && reading.when === undefined && (!typed || reading.name);

  function take(step: Step) {
    if ('when' in step) return onPick(step.when);
    setText('words' in step ? step.words : '');
    setShowsCalendar('calendar' in step);
  }

  const [only] = items.length === 1 ? items : [];
  const planned =
    only?.planned && only.planned !== SOMEDAY && only.planned >= now.today ? only.planned : null;
  return (
    <Picker
      title="When"
      placeholder="When? Type a day, or an event"
      text={text}
      onText={setText}
      choices={isBeginning ? [...begun, ...read] : read}
      start={presets.findIndex(({ name }) => name === start)}
      nothing={nothing}
      stale={!isBeginning && reading.name !== undefined && (search.isPending || search.isPlaceholderData)}
      beside={
        showsCalendar && (
          <MonthCalendar
            today={now.today}
            marked={planned}
            earliest={now.today}
            autoFocus
            onPick={(day) => onPick({ planned: day })}
          />
        )
      }
      onPick={take}
    />
  );
}

/** Asks when, with the cursor on `start`, and changes the items. Undefined means that nothing was changed. */
export async function chooseWhen(items: ItemView[], { start = 'today' }: { start?: Preset } = {}) {
  const when = await ask<When>((answer) => <WhenPicker items={items} start={start} onPick={answer} />);
  return when === undefined ? undefined : setWhen(items, when);
}
