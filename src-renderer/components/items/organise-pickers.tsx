import { Check, Hash, Layers, Plus, X } from 'lucide-react';
import { useState } from 'react';
import type { Input } from '../../../src-shared/contract';
import { isSameLabel } from '../../../src-shared/text/labels';
import type { ItemView } from '../../../src-shared/rules/views';
import { useRead } from '../../api/queries';
import { act, quote } from '../../ui/act';
import { ask } from '../../ui/controls/dialogs';
import { matching, Picker, type Choice } from '../../ui/controls/picker';

interface PickerProps<T> {
  items: ItemView[];
  onPick: (value: T) => void;
}

interface LabelChoice {
  label: string;
  remove?: boolean;
}

function LabelPicker({ items, onPick }: PickerProps<LabelChoice>) {
  const [text, setText] = useState('');
  const query = useRead('labels.list', {});
  const names = (query.data ?? []).map(({ name }) => name);
  const typed = text.trim().replace(/^#/, '');
  const all = names.map((label): Choice<LabelChoice> => {
    const remove = items.every(({ labels }) => labels.includes(label));
    return { label, value: { label, remove }, icon: remove ? Check : Hash, aside: remove && 'Take off' };
  });
  // Enter applies what was typed, and never a longer label that merely contains it.
  const same = all.find(({ label }) => isSameLabel(label, typed));
  const first = same ?? { label: `New label ${quote(typed)}`, value: { label: typed }, icon: Plus };
  const choices = typed ? [first, ...matching(all, typed).filter((other) => other !== same)] : all;
  return (
    <Picker
      title="Label"
      placeholder="Choose a label, or name a new one"
      text={text}
      onText={setText}
      choices={choices}
      nothing="Type a name for your first label."
      stale={query.isPending}
      onPick={onPick}
    />
  );
}

/** `subject` names the items in the toast. */
export async function chooseLabel(items: ItemView[], subject: string): Promise<void> {
  const choice = await ask<LabelChoice>((answer) => <LabelPicker items={items} onPick={answer} />);
  if (!choice) return;
  const input = { ids: items.map(({ id }) => id), label: choice.label };
  if (choice.remove) await act('labels.remove', input, `Took ${quote(choice.label)} off ${subject}`);
  else await act('labels.add', input, `Labelled ${subject} ${quote(choice.label)}`);
}

interface GroupChoice {
  under: Input<'workstreams.group'>['under'];
  title: string;
}

function WorkstreamPicker({ items, onPick }: PickerProps<GroupChoice>) {
  const [text, setText] = useState('');
  const query = useRead('workstreams.list', {});
  const all = query.data ?? [];
  const typed = text.trim();
  const choices: Choice<GroupChoice>[] = matching(
    all.map(({ id, title }) => ({ label: title, value: { under: { id }, title }, icon: Layers, aside: id })),
    typed,
  );
  if (typed && !all.some(({ title }) => title.toLowerCase() === typed.toLowerCase()))
    choices.push({
      label: `New workstream ${quote(typed)}`,
      value: { under: { title: typed }, title: typed },
      icon: Plus,
    });
  if (!typed && items.some((item) => item.workstreamUid))
    choices.push({ label: 'No workstream', value: { under: null, title: '' }, icon: X });
  return (
    <Picker
      title="Workstream"
      placeholder="Choose a workstream, or name a new one"
      text={text}
      onText={setText}
      choices={choices}
      nothing="Type a name for a new workstream."
      stale={query.isPending}
      onPick={onPick}
    />
  );
}

export async function chooseWorkstream(items: ItemView[], subject: string): Promise<void> {
  const choice = await ask<GroupChoice>((answer) => <WorkstreamPicker items={items} onPick={answer} />);
  if (!choice) return;
  const said = choice.under ? `Grouped ${subject} under ${quote(choice.title)}` : `Ungrouped ${subject}`;
  await act('workstreams.group', { ids: items.map(({ id }) => id), under: choice.under }, said);
}
