import { Hourglass, X } from 'lucide-react';
import { useState } from 'react';
import { readWait } from '../../../src-shared/language/quick-add/condition';
import type { Wait } from '../../../src-shared/records/wait-fields';
import { awaitedRef, describeWait } from '../../../src-shared/rules/wait';
import type { ItemView } from '../../../src-shared/rules/views';
import { currentMoment, useDesktopStatus, useNow, useRead } from '../../api/queries';
import { act } from '../../ui/act';
import { ask } from '../../ui/controls/dialogs';
import { formatDue } from '../../../src-shared/time/date-words';
import { Picker, type Choice } from '../../ui/controls/picker';

const TODOS_SHOWN = 6;
const PULL_EVENTS = ['merged', 'green', 'approved', 'reviewed', 'closed'] as const;

function WaitPicker({ todo, onPick }: { todo: ItemView; onPick: (wait: Wait | null) => void }) {
  const [text, setText] = useState('');
  const now = useNow();
  const { locale } = useDesktopStatus();
  const typed = text.trim();
  const wait = readWait(typed, { now, locale });
  const { data: found } = useRead('todos.list', { text: typed, limit: typed && !wait ? TODOS_SHOWN : 0 });

  const choiceOf = (value: Wait): Choice<Wait | null> => ({
    label: describeWait(value, (due) => formatDue(due, now.today)),
    icon: Hourglass,
    value,
  });
  const choices = wait ? [choiceOf(wait)] : [];
  if (wait && awaitedRef(wait) && !typed.includes(' '))
    choices.push(...PULL_EVENTS.map((event) => choiceOf({ ...wait, event })));
  for (const { id, title } of typed && !wait ? (found?.rows ?? []) : [])
    if (id !== todo.id)
      choices.push({ label: `After ${title}`, aside: id, value: { event: 'done', on: id } });
  if (!typed && todo.wait) choices.push({ label: 'Do not wait', icon: X, value: null });

  return (
    <Picker
      title="Wait for"
      placeholder="Wait for a pull request, an issue or a todo"
      text={text}
      onText={setText}
      choices={choices}
      nothing="Try “acme/sdk#55 merges”, “acme/api#12 has no review by Thursday”, or the name of a todo."
      onPick={onPick}
    />
  );
}

/** Lets the user set, change or clear what a todo waits for. */
export async function chooseWait(todo: ItemView): Promise<void> {
  const wait = await ask<Wait | null>((answer) => <WaitPicker todo={todo} onPick={answer} />);
  if (wait !== undefined)
    await act(
      'items.update',
      { id: todo.id, wait },
      wait ? describeWait(wait, (due) => formatDue(due, currentMoment().today)) : 'It no longer waits',
    );
}
