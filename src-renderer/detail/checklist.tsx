import { Plus, X } from 'lucide-react';
import type { ChecklistItem } from '../../src-shared/records';
import type { ItemView } from '../../src-shared/views';
import { IconButton, Tick } from '../ui/buttons';
import { EditableText } from '../ui/editable-text';
import { Section } from './parts';
import { editItem } from './save';

export function Checklist({ item, title = 'Checklist' }: { item: ItemView; title?: string }) {
  const save = (edit: (steps: ChecklistItem[]) => ChecklistItem[]) =>
    editItem(item, ({ checklist }) => ({ checklist: edit(checklist) }));
  const change = (at: number, fields: Partial<ChecklistItem>) =>
    save((steps) => steps.map((step, index) => (index === at ? { ...step, ...fields } : step)));
  return (
    <Section title={title}>
      {item.checklist.map((step, at) => (
        <div key={at} className="detail-line" data-done={step.done}>
          <Tick
            shape="square"
            label={step.title}
            checked={step.done}
            onToggle={() => void change(at, { done: !step.done })}
          />
          <EditableText
            label={`Step ${at + 1}`}
            value={step.title}
            onSave={(text) => change(at, { title: text.trim() || step.title })}
          />
          <IconButton
            icon={X}
            label={`Remove ${step.title}`}
            onClick={() => void save((steps) => steps.toSpliced(at, 1))}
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
          onSave={(text) => save((steps) => [...steps, { title: text, done: false }])}
        />
      </div>
    </Section>
  );
}
