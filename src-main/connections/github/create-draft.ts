import type { DraftPull } from '../../../src-shared/contract/working';
import { AppError } from '../../../src-shared/errors';
import { refIn } from '../../../src-shared/text/github-ref';
import { items, needEditable } from '../../kernel/records/items';
import { descriptionOf, isOnHost, mainRefOf } from './links';
import { refresh } from './refresh';
import type { Session } from './session';

/** Opens a draft pull request, and tracks it under its issue or workstream. Any other todo links to it. */
export async function createDraft(session: Session, { id, repository, ...pull }: DraftPull) {
  const { core, account } = session;
  const todo = needEditable(items.get(core.store, id), id);
  const issue = mainRefOf(todo);
  if (issue && !isOnHost(issue, account.api()))
    throw new AppError('bad-input', `${todo.id} has no issue on the connected GitHub.`);
  const [owner = '', repo = ''] = repository.split('/');
  const url = await (await session.client()).createDraft({ owner, repo, ...pull });
  const header = {
    command: 'github.createDraft',
    action: 'Opened a draft pull request for',
    actor: 'user',
  } as const;
  const follower = await core.write(header, ({ run, store }) => {
    if (todo.type !== 'Issue' && todo.type !== 'Workstream') {
      run('items.update', { id, links: [...items.need(store, id).links, url] });
      const ref = refIn(url);
      const description = ref ? descriptionOf(ref, pull.title) : pull.title;
      return run('items.add', { type: 'PR', description, links: [url] }).id;
    }
    run('todos.addPulls', { id, text: url });
    if (todo.type === 'Issue') items.update(store, todo.id, { stage: 'draft-pr' });
    return todo.id;
  });
  await refresh(session, [follower]);
  return { url };
}
