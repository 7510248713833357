// Times the commands for planning through the command line and MCP, with the app not running.
import { join } from 'node:path';
import { root } from '../../scripts/lib/project.js';
import { connectAssistant } from '../support/mcp.js';
import { median, rounded, timed } from './support/figures.js';
import { newFolder, plainEnv, tasksFile, tend } from './support/tasks.js';

const SIZES = [100, 10_000];
const RUNS = 5;
const STEPS = 40;

/** Each has a name, its arguments on the command line, and its tool with that tool's input. */
const workOn = (workstream) => [
  ['today', ['today'], 'get_today', {}],
  ['overdue', ['overdue'], 'get_overdue', {}],
  ['inbox', ['inbox'], 'get_inbox', {}],
  ['week', ['week'], 'get_weekly_review', {}],
  ['standup', ['standup'], 'get_standup', {}],
  ['workstreams ID', ['workstreams', workstream], 'get_workstream', { id: workstream }],
  ['add --in', ['add', 'step', '--in', workstream], 'add_todo', { description: 'step', workstream }],
  ['when', ['when', 'TODO-3', 'friday'], 'set_when', { ids: ['TODO-3'], when: 'monday' }],
  [
    'order',
    ['order', 'TODO-3', '--before', 'TODO-2'],
    'order_workstream',
    { workstream, id: 'TODO-3', side: 'after', other: 'TODO-2' },
  ],
];

export default async function bench() {
  const rows = {};
  for (const size of SIZES) {
    const env = { TEND_HOME: newFolder() };
    await tend(env, 'import', tasksFile(size), '--yes');
    const args = [join(root, 'scripts', 'tend.cjs')];
    const assistant = await connectAssistant({ command: 'node', args, env: { ...plainEnv, ...env } });
    async function use(tool, input) {
      const { isError, text, data } = await assistant.use(tool, input);
      if (isError) throw new Error(`${tool}: ${text}`);
      return data;
    }
    const { id } = await use('create_workstream', { title: 'Kitchen' });
    const ids = Array.from({ length: STEPS }, (_, at) => `TODO-${at + 1}`);
    await use('group_todos', { ids, under: { id } });
    for (let line = 0; line < STEPS; line++) await use('add_todo', { description: `Captured ${line}` });

    for (const [name, words, tool, input] of workOn(id)) {
      const [cli, mcp] = [[], []];
      for (let run = 0; run < RUNS; run++) {
        cli.push(await timed(() => tend(env, ...words)));
        mcp.push(await timed(() => use(tool, input)));
      }
      rows[name] = {
        ...rows[name],
        [`cli ${size}`]: rounded(median(cli)),
        [`mcp ${size}`]: rounded(median(mcp)),
      };
    }
    await assistant.close();
  }
  return rows;
}
