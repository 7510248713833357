import { useState } from 'react';
import { messageOf } from '../../../src-shared/errors';
import { readChangedWhen, type Series } from '../../../src-shared/language/quick-add/changed-when';
import type { Timing } from '../../../src-shared/language/quick-add/resolve';
import { addDays, dayOf, dueOf, timeOf, type Due, type DueDetails } from '../../../src-shared/time/day';
import type { Repeat } from '../../../src-shared/time/repeat';
import { describeRepeat } from '../../../src-shared/time/repeat-words';
import { useDesktopStatus, useNow } from '../../api/queries';
import { MonthCalendar } from '../../ui/controls/calendar';
import { ask } from '../../ui/controls/dialogs';
import { capitalise } from '../../ui/format';
import { formatDue } from '../../../src-shared/time/date-words';
import { matching, Picker, type Choice } from '../../ui/controls/picker';

export interface PickedDate {
  due: Due | null;
  repeat: Repeat | null;
  details?: DueDetails;
  untilActivity?: boolean;
  /** What the words mean for each of `several`. */
  each?: Timing[];
}

const PURPOSES = {
  due: {
    title: 'Deadline',
    example: 'fri 3pm',
    none: 'No deadline',
    presets: ['today', 'tomorrow', 'next Monday', 'in 2 weeks'],
  },
  snooze: {
    title: 'Snooze until',
    example: 'mon 9am',
    none: 'Wake now',
    presets: ['tomorrow', 'in 1 hour', 'in 3 hours', 'next Monday'],
  },
  repeat: {
    title: 'Repeat',
    example: 'every tue at 9am',
    none: 'End the series',
    presets: ['every day', 'every weekday', 'every week', 'every month'],
  },
};

interface DateOptions {
  purpose: keyof typeof PURPOSES;
  /** Whether there is a value now, which the user may want to take away. */
  clearable: boolean;
  /** The date that it has now. */
  from?: Due | null;
  /** The dates that several items have now. */
  several?: (Due | null)[];
  /** The series whose repeat is being changed. */
  series?: Series;
  /** GitHub is following these, so a snooze can wait for their next activity. */
  followed?: boolean;
  /** What it is for, when that is not in sight. */
  subject?: string;
}

function DatePicker({
  purpose,
  clearable,
  from,
  several,
  series,
  followed,
  subject,
  onPick,
}: DateOptions & { onPick: (when: PickedDate) => void }) {
  const [text, setText] = useState('');
  const now = useNow();
  const { locale } = useDesktopStatus();
  const { title, example, none, presets } = PURPOSES[purpose];
  const time = timeOf(from ?? '');

  function choiceFor(phrase: string): Choice<PickedDate>[] {
    const when = readChangedWhen(phrase, from ?? null, now, locale, series);
    if (!when || (when.repeat !== null) !== (purpose === 'repeat')) return [];
    const { due, repeat } = when;
    const label = repeat ? describeRepeat(repeat) : capitalise(phrase);
    const each = several?.map((own) => readChangedWhen(phrase, own, now, locale) ?? when);
    const keepsDays = each?.some((own) => dayOf(own.due) !== dayOf(due));
    return [
      {
        label,
        value: { ...when, each },
        aside: keepsDays ? 'Each keeps its day' : formatDue(due, now.today),
      },
    ];
  }

  const offered = presets.flatMap(choiceFor);
  if (purpose === 'due' && from && time)
    offered.push({ label: 'No time', value: { due: dayOf(from), repeat: null } });
  if (followed)
    offered.push({
      label: 'It has activity on GitHub',
      value: { due: null, repeat: null, untilActivity: true },
    });
  if (clearable) offered.push({ label: none, value: { due: null, repeat: null } });
  let typed: Choice<PickedDate>[] = [];
  let choices: Choice<PickedDate>[] = [];
  let nothing = `Tend cannot read that. Try something like “${example}”.`;
  try {
    typed = text.trim() === '' ? [] : choiceFor(text.trim());
    choices = typed.length > 0 ? typed : matching(offered, text);
  } catch (error) {
    nothing = messageOf(error);
  }
  const marked = typed[0]?.value.due ?? from;
  const calendar = purpose !== 'repeat' && (
    <MonthCalendar
      today={now.today}
      marked={marked ? dayOf(marked) : null}
      earliest={purpose === 'due' ? undefined : addDays(now.today, 1)}
      onPick={(day) => onPick({ due: dueOf(day, timeOf(marked ?? '')), repeat: null })}
    />
  );
  return (
    <Picker
      title={title}
      placeholder={subject ? `${subject}: ${title.toLowerCase()}…` : `${title}… try “${example}”`}
      text={text}
      onText={setText}
      choices={choices}
      nothing={nothing}
      beside={calendar}
      onPick={onPick}
    />
  );
}

export const askDate = (options: DateOptions) =>
  ask<PickedDate>((answer) => <DatePicker {...options} onPick={answer} />);
