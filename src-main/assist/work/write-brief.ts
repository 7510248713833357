import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { AgentNote } from '../../../src-shared/records/agent-run';
import type { MoveKind } from '../../../src-shared/records/move';
import { myMoves } from '../../../src-shared/rules/move';
import type { Core } from '../../kernel/core/core';
import { items } from '../../kernel/records/items';
import { writeAtomically } from '../../platform/atomic-write';
import { quote } from './quote';
import { briefFile } from './brief-files';

const ANSWER_REVIEW = 'Make the changes that the review comments above ask for';

/** An agent that is given a todo with one of these moves is started on exactly that. */
const TASKS: Partial<Record<MoveKind, string>> = {
  'fix-ci': 'Make the failing checks above pass',
  'address-review': ANSWER_REVIEW,
  reply: ANSWER_REVIEW,
  'fix-conflicts': 'Resolve the merge conflicts',
};

const noteSection = ({ text, question }: AgentNote, at: number, all: AgentNote[]): string[] => [
  at === all.length - 1 ? '## Latest note from the user' : '## Earlier note from the user',
  ...(question
    ? ['You asked:', quote(question), 'The user answers:']
    : ['The user has looked at your work, and sends it back:']),
  text,
];

function forAgent(core: Core, id: string, notes: AgentNote[] = []): string[] {
  const tasks = myMoves(items.need(core.store, id)).flatMap(({ kind, url }) =>
    TASKS[kind] ? `- ${TASKS[kind]}, in ${url}.` : [],
  );
  return [
    '## Your task',
    ...(tasks.length > 0
      ? ['Do this and nothing else:', [...new Set(tasks)].join('\n')]
      : ['Do the next step.']),
    `Only the user completes the todo, moves its stage and writes to GitHub, so leave any such part of the step to them. When you have a question or have finished, say so with Tend’s report_progress tool, or run \`tend agent report ${id} asking|done "your question or summary"\`.`,
    ...notes.flatMap(noteSection),
  ];
}

/** Writes a todo's brief to its file. An agent's ends with its task, and with every note that it was sent back with. */
export async function writeBrief(
  core: Core,
  id: string,
  agent: { notes?: AgentNote[] } | null,
): Promise<void> {
  const file = briefFile(core.home, id);
  const { text } = await core.call('work.brief', { id }, 'user');
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await writeAtomically(file, [text, ...(agent ? forAgent(core, id, agent.notes) : [])].join('\n\n'), {
    mode: 0o600,
  });
}
