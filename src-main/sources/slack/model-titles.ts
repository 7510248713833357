import type { ProposalView } from '../../../src-shared/records/proposals';
import type { Core } from '../../core/core';
import { titleOfMessage } from '../../model/title';
import { viewProposal } from '../../proposals/list';
import { proposals } from '../../records/proposals';
import type { Found } from './draft';

const MOST_PER_IMPORT = 20;

async function retitle(core: Core, view: ProposalView, text: string): Promise<ProposalView> {
  const description = await titleOfMessage(core, text);
  if (!description) return view;
  return core.write({ command: 'slack.scan', action: '', actor: 'slack' }, (context) => {
    const { id, status, title, command } = proposals.need(context.store, view.id);
    // The user may have decided or reworded it while the model was thinking.
    if (status !== 'pending' || title !== view.todo?.description || !command) return view;
    const input = { ...command.input, description };
    const changes = { title: description, command: { ...command, input }, byModel: true };
    return viewProposal(context, proposals.update(context.store, id, changes));
  });
}

/**
 * Lets the model word the new General todos of an import. It comes after they are proposed, so that a message
 * is sent only once, and a slow model loses nothing. Reviews and issues take their titles from GitHub.
 */
export async function withModelTitles(
  core: Core,
  views: ProposalView[],
  messages: Found[],
  cancel?: AbortSignal,
): Promise<ProposalView[]> {
  const texts = new Map(messages.map(({ key, text }) => [key, text]));
  const titled: ProposalView[] = [];
  let asked = 0;
  for (const view of views) {
    const text = view.todo?.type === 'General' && texts.get(proposals.need(core.store, view.id).key);
    const isAsked = text && !cancel?.aborted && asked++ < MOST_PER_IMPORT;
    titled.push(isAsked ? await retitle(core, view, text) : view);
  }
  return titled;
}
