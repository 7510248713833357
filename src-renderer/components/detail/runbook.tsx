import { BookOpen } from 'lucide-react';
import { call } from '../../api/bridge';
import { IconButton } from '../../ui/controls/buttons';
import { askForm, FormField } from '../../ui/controls/form';

const askRunbook = (id: string) =>
  askForm({
    title: 'Take the steps from a runbook',
    verb: 'Use its steps',
    fields: (
      <FormField
        name="runbook"
        label="Runbook"
        help="Paste its Markdown, a link to it on GitHub, or the path of a file."
        multiline
        required
        autoFocus
      />
    ),
    submit: ({ runbook = '' }) => call('todos.useRunbook', { id, runbook }),
  });

export const RunbookButton = ({ id }: { id: string }) => (
  <IconButton icon={BookOpen} label="Take the steps from a runbook" onClick={() => void askRunbook(id)} />
);
