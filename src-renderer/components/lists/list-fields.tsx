import { listNameFor } from '../../../src-shared/records/list-names';
import type { List } from '../../../src-shared/records/lists';
import { FormField } from '../../ui/controls/form';

/** A new list needs only a title, so its other fields start folded. */
export function ListFields({ list }: { list: Partial<List> }) {
  return (
    <>
      <FormField
        name="title"
        label="Title"
        placeholder="Films to watch"
        defaultValue={list.title}
        required
        autoFocus
      />
      <details className="form-more" open={list.id !== undefined}>
        <summary>Triggers, format and more</summary>
        <FormField name="name" label="File name" placeholder="From the title" defaultValue={list.name} />
        <FormField name="description" label="What it is for" defaultValue={list.description} />
        <FormField
          name="triggers"
          label="Triggers"
          multiline
          defaultValue={list.triggers?.join('\n')}
          help="One a line. A quick-add line with these words goes to this list. X stands for the item, as in “watch X”."
        />
        <FormField
          name="formatNotes"
          label="Format notes"
          placeholder="Title (year)"
          defaultValue={list.formatNotes}
          help="Shown while you add."
        />
      </details>
    </>
  );
}

export function listFrom({
  title = '',
  name = '',
  description,
  triggers = '',
  formatNotes,
}: Record<string, string | undefined>) {
  return {
    title,
    name: name.trim() || listNameFor(title),
    description,
    formatNotes,
    triggers: triggers.split('\n').filter((line) => line.trim() !== ''),
  };
}
