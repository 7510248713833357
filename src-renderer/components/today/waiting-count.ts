import { useRead } from '../../api/queries';

/** How many items the Waiting page holds. */
export const useWaitingCount = (): number => useRead('waiting.count', {}).data ?? 0;
