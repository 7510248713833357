import { useRead } from '../../api/queries';

/** How many items the Waiting page holds. */
export const useWaitingCount = (): number => useRead('waiting.list', { limit: 1 }).data?.total ?? 0;
