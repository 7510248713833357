import { Plus, X } from 'lucide-react';
import { stepsIn } from '../../../src-shared/records/list-names';
import type { ChecklistItem } from '../../../src-shared/records';
import type { ItemView } from '../../../src-shared/rules/views';
import { IconButton, Tick } from '../../ui/controls/buttons';
import { EditableText } from '../../ui/controls/editable-text';
import { Section } from './parts';
import { RunbookButton } from './runbook';
import { editItem } from './save';

export function Checklist({ item, autoFocus }: { item: ItemView; autoFocus: boolean }) {
  const { type } = item;
  const save = (edit: (steps: ChecklistItem[]) => ChecklistItem[]) =>
    editItem(item, ({ checklist }) => ({ checklist: edit(checklist) }));
  const change = ({ id }: ChecklistItem, fields: Partial<ChecklistItem>) =>
    save((steps) => steps.map((step) => (step.id === id ? { ...step, ...fields } : step)));
  return (
    <Section
      title={type === 'Process' ? 'Steps' : 'Checklist'}
      tools={type === 'Process' && <RunbookButton id={item.id} />}
    >
      {item.checklist.map((step, at) => (
        <div key={step.id} className="detail-line" data-done={step.done}>
          <Tick
            shape="square"
            label={step.title}
            checked={step.done}
            onToggle={() => void change(step, { done: !step.done })}
          />
          <EditableText
            label={`Step ${at + 1}`}
            value={step.title}
            autosave
            onSave={(text) => change(step, { title: text.trim() || step.title })}
          />
          <IconButton
            icon={X}
            label={`Remove ${step.title}`}
            onClick={() => void save((steps) => steps.filter(({ id }) => id !== step.id))}
          />
        </div>
      ))}
      <div className="detail-line">
        <Plus />
        <EditableText
          label="Add a step"
          placeholder="Add a step"
          value=""
          repeating
          autoFocus={autoFocus}
          onSave={(text) => save((steps) => [...steps, ...stepsIn(text)])}
        />
      </div>
    </Section>
  );
}
