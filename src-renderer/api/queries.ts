import { keepPreviousData, notifyManager, QueryClient, useQuery, type Query } from '@tanstack/react-query';
import type { DesktopStatus } from '../../src-shared/bridge';
import type { CommandName, Input } from '../../src-shared/contract';
import type { Moment } from '../../src-shared/time/moment';
import { setDateLocale } from '../../src-shared/time/date-words';
import { call, desktop } from './bridge';
import { signal } from './signal';

// By default React Query notifies through a timer, which costs a frame, or a second in a hidden page.
notifyManager.setScheduler(queueMicrotask);

let rereadsHeld: Promise<void> | null = null;

/** Keeps what the page shows as it is, until `end` resolves. The new answers are read meanwhile, and wait. */
export function holdRereads(end: Promise<void>): void {
  rereadsHeld = end.then(() => void (rereadsHeld = null));
}

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // Every answer comes from this computer, and stays true until the main process says otherwise.
      staleTime: Infinity,
      gcTime: 5_000,
      retry: false,
      networkMode: 'always',
      // React Query passes every read through this function.
      async persister(read, context, query) {
        const answer = await read(context);
        if (query.state.data !== undefined) await rereadsHeld;
        return answer;
      },
    },
  },
});

/** A command's answer, kept current. While the input changes, the last answer stays on screen. */
export function useRead<Name extends CommandName>(name: Name, input: Input<Name>) {
  return useQuery({
    queryKey: [name, input],
    queryFn: () => call(name, input),
    placeholderData: keepPreviousData,
  });
}

/** Resolves once the answers that a change has outdated have been read again. */
export async function rereadsFinished(): Promise<void> {
  await rereadsHeld;
  await queryClient.refetchQueries({ type: 'active', stale: true }, { cancelRefetch: false });
}

// Every row subscribes to these two, so they are set only when a displayed value has changed.
const now = signal<Moment | null>(null);
const status = signal<DesktopStatus | null>(null);

/** Awaited before the first render, so that no component has to wait for them. */
export async function loadClockAndStatus(): Promise<void> {
  const [moment, found] = await Promise.all([call('clock.now', {}), desktop('status')]);
  setDateLocale(found.locale);
  if ((['local', 'today', 'zone'] as const).some((part) => moment[part] !== now.get()?.[part]))
    now.set(moment);
  if (JSON.stringify(found) !== JSON.stringify(status.get())) status.set(found);
}

/** A scan or an import's preview is not repeated, whatever changes meanwhile. */
const runsOnce = ({ observers }: Query) => observers.some(({ options }) => options.staleTime === 'static');

/** Marks the answers of the commands that pass the test as stale, and reads again those that are in use. */
export async function markStale(test: (name: unknown) => boolean): Promise<void> {
  // React Query would let a first read that is under way stand, although it may be from before the change.
  void queryClient.cancelQueries({
    predicate: (query) => test(query.queryKey[0]) && query.state.data === undefined && !runsOnce(query),
  });
  // The main process answers in order, and the user is looking at the rows.
  const invalidate = (isRows: boolean) =>
    queryClient.invalidateQueries({
      predicate: ({ queryKey, meta }) => test(queryKey[0]) && Boolean(meta?.isRows) === isRows,
    });
  await Promise.all([invalidate(true), invalidate(false)]);
}

/** These start git, and their answers do not depend on the time. */
const WORKTREE_READS: CommandName[] = ['work.worktree', 'work.removable'];

/** Reads every answer again, apart from those of the commands in `except`. */
function reread(except: unknown[] = []): void {
  void markStale((name) => !except.includes(name));
  void loadClockAndStatus();
}

window.tend.onEvent((event) => {
  if (event.type === 'changed') reread();
  if (event.type === 'minute-passed') reread(WORKTREE_READS);
  if (event.type === 'status-changed') void markStale((name) => name === `${event.of}.status`);
});

export const useNow = () => now.useValue() as Moment;
export const useDesktopStatus = () => status.useValue() as DesktopStatus;

/** These two are for code outside a render. */
export const desktopStatus = () => status.get() as DesktopStatus;
export const currentMoment = () => now.get() as Moment;
