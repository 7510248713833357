import { PRIORITIES, TODO_TYPES, type Priority, type TodoType } from '../../../src-shared/records';
import type { ProposalView } from '../../../src-shared/records/proposals';
import { call } from '../../api/bridge';
import { askForm, FormField, FormSelect } from '../../ui/controls/form';

/** Changes the todo that a proposal would add, before it exists. */
export const editProposedTodo = ({ id, todo }: ProposalView) =>
  todo &&
  askForm({
    title: 'Change before adding',
    verb: 'Save',
    fields: (
      <>
        <FormField name="description" label="Title" defaultValue={todo.description} required autoFocus />
        <FormSelect name="type" label="Type" options={TODO_TYPES} defaultValue={todo.type} />
        <FormSelect name="priority" label="Priority" options={PRIORITIES} defaultValue={todo.priority} />
      </>
    ),
    submit: ({ description, type, priority }) =>
      call('proposals.edit', { id, description, type: type as TodoType, priority: priority as Priority }),
  });
