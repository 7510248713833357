import { useQueries } from '@tanstack/react-query';
import { useEffect } from 'react';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { rememberedSignal } from '../../api/signal';

const totalOf = async (page: Promise<{ total: number }>) => (await page).total;

/** How much each page holds, for the pages that are not in the sidebar from the start. */
const SIZES = Object.entries({
  approvals: () => totalOf(call('proposals.list', { outsideToday: true, limit: 0 })),
  upcoming: () => totalOf(call('upcoming.list', { limit: 0 })),
  waiting: () => call('waiting.count', {}),
  someday: () => totalOf(call('todos.list', { show: 'someday', limit: 0 })),
  logbook: () => totalOf(call('logbook.list', { limit: 0 })),
  activity: () => totalOf(call('history.activity', { limit: 0 })),
  trash: () => totalOf(call('trash.list', { limit: 0 })),
});

const everUsed = rememberedSignal<Record<string, boolean>>('pages-in-use', {});

/**
 * Says whether a page belongs in the sidebar. Some join it only when they first hold something, so that a new
 * user sees few. They then stay, so that the sidebar does not shift whenever one is emptied. The Inbox
 * is meant to be emptied, and goes when it is.
 */
export function usePagesInUse(): (page: string) => boolean {
  const used = everUsed.useValue();
  const unused = SIZES.filter(([page]) => !used[page]);
  const sizes = useQueries({
    queries: unused.map(([page, queryFn]) => ({ queryKey: ['size of page', page], queryFn })),
  });
  const empty = unused.filter((_, at) => !sizes[at]?.data).map(([page]) => page);
  const newlyUsed = unused.find(([page]) => !empty.includes(page))?.[0];
  useEffect(() => {
    if (newlyUsed) everUsed.change({ [newlyUsed]: true });
  }, [newlyUsed]);
  const hasInbox = Boolean(useRead('inbox.list', { limit: 0 }).data?.total);
  return (page) => (page === 'inbox' ? hasInbox : !empty.includes(page));
}
