import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { MoveKind } from '../../../src-shared/records/move';
import { myMoves } from '../../../src-shared/rules/move';
import type { Core } from '../../kernel/core/core';
import { items } from '../../kernel/records/items';
import { writeAtomically } from '../../platform/atomic-write';
import { briefFile } from './brief-files';

const ANSWER_REVIEW = 'Make the changes that the review comments above ask for';

/** An agent that is given a todo with one of these moves is started on exactly that. */
const TASKS: Partial<Record<MoveKind, string>> = {
  'fix-ci': 'Make the failing checks above pass',
  'address-review': ANSWER_REVIEW,
  reply: ANSWER_REVIEW,
  'fix-conflicts': 'Resolve the merge conflicts',
};

function forAgent(core: Core, id: string, note: string | undefined): string[] {
  const tasks = myMoves(items.need(core.store, id)).flatMap(({ kind, url }) =>
    TASKS[kind] ? `- ${TASKS[kind]}, in ${url}.` : [],
  );
  return [
    '## Your task',
    ...(tasks.length > 0
      ? ['Do this and nothing else:', [...new Set(tasks)].join('\n')]
      : ['Do the next step.']),
    `The user completes the todo, moves its stage and writes to GitHub. When you have a question or have finished, say so with Tend’s report_progress tool, or run \`tend agent report ${id} asking|done "your question or summary"\`.`,
    ...(note ? ['## Note from the user', 'The user has looked at your work, and sends it back:', note] : []),
  ];
}

/** Writes a todo's brief to its file. An agent's ends with its task, and with the note that it is sent back with. */
export async function writeBrief(core: Core, id: string, agent: { note?: string } | null): Promise<void> {
  const file = briefFile(core.home, id);
  const { text } = await core.call('work.brief', { id }, 'user');
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await writeAtomically(file, [text, ...(agent ? forAgent(core, id, agent.note) : [])].join('\n\n'), {
    mode: 0o600,
  });
}
