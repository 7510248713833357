// Links later messages to the items that they are about, and wakes those that waited for a reply.
import type { RefreshSummary } from '../../../../src-shared/contract/sources';
import { nameIn } from '../../../../src-shared/text/mail';
import { oneLine, plural, shorten } from '../../../../src-shared/text';
import type { Core } from '../../../kernel/core/core';
import type { Context } from '../../../kernel/core/feature';
import { queueAlert } from '../../../features/alerts/alerts';
import { findItem } from '../../../features/items/find';
import { settleProposals } from '../commands';
import { isOpen, linkEmail, wasLinked } from '../links';
import { proposeMove } from '../moves';
import { ownAddresses, setOwnAddresses } from '../own-addresses';
import { noticeReply } from '../replies';
import type { MailClient } from './client';
import { EvidenceSearch } from './find-evidence';
import { readProgress, saveProgress } from './progress';
import { watchesOf, type Watch } from './watch';

function linkFound(context: Context, watch: Watch): RefreshSummary['changed'] {
  const { store } = context;
  // The user may have closed or removed the item while the server was being asked.
  const item = findItem(context, watch.item.id);
  if (!item || !isOpen(item)) return [];
  const added = watch.found.filter(
    (email) => !wasLinked(store, item, email) && linkEmail(context, item, email),
  );
  if (added.length === 0) return [];
  for (const email of added) settleProposals(context, item, email);
  const { kind, id, uid, title } = item;
  const reply = noticeReply(context, item, added);
  const moved = proposeMove(context, item, added) ? ', and a new date waits in Approvals' : '';
  if (!reply) return [{ id, title, from: '', to: `${plural(added.length, 'later message')} linked${moved}` }];
  const replied = `${nameIn(reply.from)} replied`;
  const body = [replied, shorten(oneLine(reply.body), 140)].filter(Boolean).join(': ');
  queueAlert(store, `mail-reply:${uid}`, { title: shorten(title, 80), body, item: { kind, id } });
  return [{ id, title, from: '', to: replied + moved }];
}

export async function followThreads(core: Core, client: MailClient): Promise<Omit<RefreshSummary, 'failed'>> {
  const watches = core.read('mail', watchesOf);
  const own = [...ownAddresses(core.store), client.server.user.toLowerCase()];
  const search = new EvidenceSearch(client, watches, own, core.clock());
  await search.run(readProgress(core.store, client, 'threads'));
  return core.write({ command: 'sources.refresh', action: 'Linked later mail', actor: 'mail' }, (context) => {
    const { store } = context;
    setOwnAddresses(store, search.own);
    const changed = watches.flatMap((watch) => linkFound(context, watch));
    // An item that was closed meanwhile has missed its messages, so it is searched afresh if it is reopened.
    const served = watches.filter(({ item }) => isOpen(findItem(context, item.id) ?? item));
    const searched = served.flatMap(({ terms }) => terms.map(({ id }) => id));
    saveProgress(store, client, 'threads', { positions: search.positions, searched });
    return { changed, fetched: watches.length };
  });
}
