import type { ProposalView } from '../../../src-shared/records/proposals';
import type { SourceName } from '../../../src-shared/sources';
import type { Core } from '../../kernel/core/core';
import { titleOfMessage } from '../model/title';
import { proposals } from '../../kernel/records/proposals';
import { addsTodo, viewProposal } from './list';

const MOST_PER_SCAN = 20;

async function retitle(core: Core, source: SourceName, view: ProposalView, text: string) {
  const before = proposals.need(core.store, view.id).title;
  const title = await titleOfMessage(core, text);
  if (!title) return view;
  return core.write({ command: 'sources.scan', action: '', actor: source }, (context) => {
    const proposal = proposals.need(context.store, view.id);
    const { id, status, command } = proposal;
    // The user may have decided or reworded it while the model was thinking.
    if (status !== 'pending' || proposal.title !== before || !command) return view;
    const input = { ...command.input, [addsTodo(proposal) ? 'description' : 'title']: title };
    const changes = { title, command: { ...command, input }, byModel: true };
    return viewProposal(context, proposals.update(context.store, id, changes));
  });
}

/**
 * Lets the model word the new proposals of a scan. It comes after they are proposed, so that a message is sent
 * only once, and a slow model loses nothing. `texts` holds the messages by the keys of their proposals; a
 * proposal without one keeps its title.
 */
export async function withModelTitles(
  core: Core,
  source: SourceName,
  views: ProposalView[],
  texts: Map<string, string>,
  cancel?: AbortSignal,
): Promise<ProposalView[]> {
  const titled: ProposalView[] = [];
  let asked = 0;
  for (const view of views) {
    // Reviews and issues take their titles from GitHub.
    const isPlain = view.todo === null || view.todo.type === 'General';
    const text = isPlain && texts.get(proposals.need(core.store, view.id).key);
    const isAsked = text && !cancel?.aborted && asked++ < MOST_PER_SCAN;
    titled.push(isAsked ? await retitle(core, source, view, text) : view);
  }
  return titled;
}
