import { compareIds } from '../../../src-shared/records/references';
import type { Verdict } from '../../../src-shared/records/sweep';
import type { Core } from '../../kernel/core/core';
import { pacer } from '../../platform/pace';
import { readBoard } from './read-board';
import { judgeBoard } from './rules';
import type { Board } from './rules/board';

/** A board with the rules' verdicts on it, in the order of the reminders' ids. */
export interface Judged {
  board: Board;
  verdicts: Verdict[];
}

export async function judge(core: Core): Promise<Judged> {
  const pace = pacer();
  const board = await readBoard(core);
  const verdicts: Verdict[] = [];
  for (const verdict of judgeBoard(board)) {
    if (verdict) verdicts.push(verdict);
    await pace();
  }
  verdicts.sort((a, b) => compareIds(a.id, b.id));
  return { board, verdicts };
}
