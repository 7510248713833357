import { messageKey } from '../../../src-shared/text/slack';
import type { Core } from '../../kernel/core/core';
import { items } from '../../kernel/records/items';
import { readSettings } from '../../kernel/records/settings';
import { markTitleProvisional } from '../github';
import { forgetPasted, pastedLinks, type Pasted } from './capture';
import type { Slack } from './client';
import { draftsOf, type Draft } from './draft';
import { ownerFinder } from './known';
import { withGitHubFacts } from './look-up';
import { proposeTodo } from './propose';

export async function fillPasted(core: Core, slack: Slack, pasted: Pasted): Promise<void> {
  const { id, message } = pasted;
  const { raw, user } = await slack.message(message);
  const said = {
    text: await slack.readable(raw),
    permalink: message.permalink,
    isMine: await slack.isMe(user),
  };
  const [read = said] = await withGitHubFacts(core, [said]);
  await core.write({ command: 'slack.refresh', action: 'Filled in', actor: 'slack' }, (context) => {
    const { store, run } = context;
    const current = items.get(store, id);
    const waiting = pastedLinks(store).some((each) => each.id === id);
    forgetPasted(store, id);
    if (!current || current.trashedAt || !waiting) return;
    const ownerOf = ownerFinder(store);
    const drafts = draftsOf(read, readSettings(store).guidelines, (ref) => !!ownerOf(ref));
    const untracked = drafts.filter(({ ref }) => !ref || !ownerOf(ref));
    const [{ todo, ref }] = [...untracked, ...drafts] as [Draft];
    const untouched = current.description === pasted.description && current.type === 'General';
    // Two todos must not follow one pull request, so this one then only mentions it.
    const retyped = untouched && !(ref && ownerOf(ref));
    run('items.update', {
      id,
      links: [...new Set([...todo.links, ...current.links])],
      notes: [todo.notes, current.notes].filter(Boolean).join('\n\n'),
      ...(untouched && { description: todo.description }),
      ...(retyped && { type: todo.type, status: current.status || todo.status }),
      ...(retyped && current.ownPriority === pasted.priority && { priority: todo.priority }),
    });
    if (retyped && ref) markTitleProvisional(store, ref, todo.description);
    for (const other of untracked.slice(1))
      proposeTodo(context, other, {
        key: messageKey(message),
        due: current.due,
        why: `Also in the message of ${id}`,
      });
  });
}
