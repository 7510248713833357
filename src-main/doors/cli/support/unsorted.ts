import type { StandupLine } from '../../../../src-shared/contract/logbook';
import type { Output } from './output';

/** Names what a note for the team leaves out. It goes to stderr, so it stays out of a note that is piped on. */
export function offerUnsorted(output: Output, unsorted: Pick<StandupLine, 'id'>[]): void {
  if (output.json || unsorted.length === 0) return;
  const ids = [...new Set(unsorted.map(({ id }) => id))].join(' ');
  output.remark(`\nLeft out, with no area: ${ids}. Include one with: tend edit ID --domain work`);
}
