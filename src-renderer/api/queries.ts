import { keepPreviousData, QueryClient, useQuery } from '@tanstack/react-query';
import type { DesktopStatus } from '../../src-shared/bridge';
import type { CommandName, Input } from '../../src-shared/contract';
import type { Moment } from '../../src-shared/time/moment';
import { call, desktop } from './bridge';

export const queryClient = new QueryClient({
  // Every answer comes from this computer, and stays true until the main process says otherwise.
  defaultOptions: { queries: { staleTime: Infinity, gcTime: 5_000, retry: false, networkMode: 'always' } },
});

window.tend.onEvent(({ type }) => {
  if (type === 'changed' || type === 'shown') void queryClient.invalidateQueries();
});

/** A command's answer, kept current. While the input changes, the last answer stays on screen. */
export function useRead<Name extends CommandName>(name: Name, input: Input<Name>) {
  return useQuery({
    queryKey: [name, input],
    queryFn: () => call(name, input),
    placeholderData: keepPreviousData,
  });
}

const nowQuery = { queryKey: ['now'], queryFn: () => call('clock.now', {}), gcTime: Infinity };
const statusQuery = { queryKey: ['status'], queryFn: () => desktop('status'), gcTime: Infinity };

/** Fetched before the first render, so that no component has to wait for them. */
export const loadBasics = () =>
  Promise.all([queryClient.fetchQuery(nowQuery), queryClient.fetchQuery(statusQuery)]);

export const useNow = () => useQuery(nowQuery).data as Moment;
export const useDesktopStatus = () => useQuery(statusQuery).data as DesktopStatus;

/** These two are for code outside a render. */
export const desktopStatus = () => queryClient.getQueryData(statusQuery.queryKey) as DesktopStatus;
export const currentMoment = () => queryClient.getQueryData(nowQuery.queryKey) as Moment;
