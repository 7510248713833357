import type { DraftPull } from '../../../src-shared/contract/working';
import { AppError } from '../../../src-shared/errors';
import { items, needEditable } from '../../kernel/records/items';
import { isOnHost, mainRefOf } from './links';
import { refresh } from './refresh';
import type { Session } from './session';

/** Opens a draft pull request, and tracks it under the issue or workstream that it is for. */
export async function createDraft(session: Session, { id, repository, ...pull }: DraftPull) {
  const { core, account } = session;
  const todo = needEditable(items.get(core.store, id), id);
  const issue = todo.type === 'Issue' || todo.type === 'Workstream' ? mainRefOf(todo) : undefined;
  if (!issue || !isOnHost(issue, account.api()))
    throw new AppError('bad-input', `${todo.id} has no issue on the connected GitHub.`);
  const [owner = '', repo = ''] = repository.split('/');
  const url = await (await session.client()).createDraft({ owner, repo, ...pull });
  const header = {
    command: 'github.createDraft',
    action: 'Opened a draft pull request for',
    actor: 'user',
  } as const;
  await core.write(header, ({ run, store }) => {
    run('todos.addPulls', { id, text: url });
    if (todo.type === 'Issue') items.update(store, todo.id, { stage: 'draft-pr' });
  });
  await refresh(session, [todo.id]);
  return { url };
}
