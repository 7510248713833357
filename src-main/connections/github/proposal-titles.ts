// A message such as “can you review LINK?” gives its proposal no title, so GitHub is asked for one.
import type { Item } from '../../../src-shared/records';
import type { ProposalView } from '../../../src-shared/records/proposals';
import { labelOf, subjectOf } from '../../../src-shared/rules/label';
import { addsTodo, viewProposal } from '../../features/proposals/list';
import { proposals } from '../../kernel/records/proposals';
import type { Store } from '../../kernel/store/store';
import { keyOf } from './keys';
import { descriptionOf, isOnHost } from './links';
import type { Session } from './session';

/** The pull request or issue of a waiting proposal whose title is only its reference. */
function untitledRef(store: Store, id: string) {
  const proposal = proposals.need(store, id);
  if (proposal.status !== 'pending' || !addsTodo(proposal)) return null;
  const { type = 'General', description = '', links = [] } = proposal.command?.input as Partial<Item>;
  const { title, ref } = labelOf({ type, description, links, status: '' });
  return title === ref ? subjectOf({ type, description, links }) : null;
}

/** When GitHub is not connected or does not answer, the proposals stay as they are. */
export async function titleProposals(session: Session, ids: string[]): Promise<ProposalView[]> {
  const { core, account } = session;
  if (!account.status() || session.isPaused()) return [];
  const wanted = ids
    .flatMap((id) => untitledRef(core.store, id) ?? [])
    .filter((ref) => isOnHost(ref, account.api()))
    .map((ref) => ({ ...ref, key: keyOf(core.store, ref), known: null }));
  const fetched = wanted.length > 0 && (await session.inTurn(() => session.fetch(wanted)).catch(() => null));
  if (!fetched) return [];
  return core.write({ command: 'sources.scan', action: '', actor: 'github' }, (context) =>
    ids.flatMap((id) => {
      const { store } = context;
      const ref = untitledRef(store, id);
      const facts = ref && fetched.found.get(keyOf(store, ref))?.facts;
      const { command } = proposals.need(store, id);
      if (!facts || !command) return [];
      const description = descriptionOf(ref, facts.title);
      const changes = {
        title: description,
        command: { ...command, input: { ...command.input, description } },
      };
      return viewProposal(context, proposals.update(store, id, changes));
    }),
  );
}
