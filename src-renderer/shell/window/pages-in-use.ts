import { useEffect } from 'react';
import { useRead } from '../../api/queries';
import { rememberedSignal } from '../../api/signal';
import { useWaitingCount } from '../../components/today/waiting-count';

const everUsed = rememberedSignal<Record<string, boolean>>('pages-in-use', {});

/**
 * Says whether a page belongs in the sidebar. Some join it only when they first hold something, so that a new
 * user sees few. They then stay, so that the sidebar does not shift whenever one is emptied. The Inbox
 * is meant to be emptied, and goes when it is.
 */
export function usePagesInUse(): (page: string) => boolean {
  const sizes: Record<string, number | undefined> = {
    approvals: useRead('proposals.list', { outsideToday: true, limit: 0 }).data?.total,
    waiting: useWaitingCount(),
    someday: useRead('todos.list', { show: 'someday', limit: 0 }).data?.total,
    logbook: useRead('logbook.list', { limit: 0 }).data?.total,
  };
  const hasInbox = Boolean(useRead('inbox.list', { limit: 0 }).data?.total);
  const used = everUsed.useValue();
  const newlyUsed = Object.keys(sizes).find((page) => sizes[page] && !used[page]);
  useEffect(() => {
    if (newlyUsed) everUsed.change({ [newlyUsed]: true });
  }, [newlyUsed]);
  return (page) =>
    page === 'inbox' ? hasInbox : !(page in sizes) || Boolean(sizes[page]) || used[page] === true;
}
