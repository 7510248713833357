import { Plus, X } from 'lucide-react';
import type { ChecklistItem } from '../../src-shared/records';
import type { ItemView } from '../../src-shared/views';
import { IconButton, Tick } from '../ui/buttons';
import { EditableText } from '../ui/editable-text';
import { saveItem, Section } from './parts';

export function Checklist({ item, title = 'Checklist' }: { item: ItemView; title?: string }) {
  const steps = item.checklist;
  const save = (checklist: ChecklistItem[]) => saveItem(item, { checklist });
  return (
    <Section title={title}>
      {steps.map((step, at) => (
        <div key={at} className="detail-line" data-done={step.done}>
          <Tick
            shape="square"
            label={step.title}
            checked={step.done}
            onToggle={() => void save(steps.with(at, { ...step, done: !step.done }))}
          />
          <EditableText
            label={`Step ${at + 1}`}
            value={step.title}
            onSave={(text) =>
              save(text.trim() ? steps.with(at, { ...step, title: text }) : steps.toSpliced(at, 1))
            }
          />
          <IconButton
            icon={X}
            label={`Remove ${step.title}`}
            onClick={() => void save(steps.toSpliced(at, 1))}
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
          onSave={(text) => save([...steps, { title: text, done: false }])}
        />
      </div>
    </Section>
  );
}
