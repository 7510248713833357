import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openApp } from '../../../src-main/app';
import { calendarOf } from '../../support/calendar.js';
import { startGitHub } from '../../support/github/server.js';
import { newFolder, run, tasksFile } from './tasks.js';

export const TODO_COUNT = 10_000;
export const PULLS = Array.from({ length: 200 }, (_, at) => `acme/api#${at + 1}`);

/** Five meetings every weekday, and 2,000 single ones over the past two years. */
function calendarFile() {
  const stamp = (daysAgo, hour) =>
    new Date(new Date().setUTCHours(hour, 0, 0, 0) - daysAgo * 86_400_000)
      .toISOString()
      .replace(/[-:]|\.000/g, '');
  const event = (at, daysAgo, ...more) => [
    `UID:meeting-${at}`,
    `SUMMARY:Meeting ${at}`,
    `DTSTART:${stamp(daysAgo, 9 + (at % 8))}`,
    'DURATION:PT30M',
    ...more,
  ];
  const repeats = [0, 1, 2, 3, 4].map((at) => event(at, 700, 'RRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR'));
  const singles = Array.from({ length: 2000 }, (_, at) => event(at + repeats.length, at % 730));
  const file = join(newFolder(), 'work.ics');
  writeFileSync(file, calendarOf(...repeats, ...singles));
  return file;
}

async function repository() {
  const folder = newFolder();
  const git = (...args) => run('git', ['-C', folder, ...args]);
  await git('init');
  await git('config', 'user.name', 'Benchmark');
  await git('config', 'user.email', 'benchmark@example.com');
  await git('commit', '--allow-empty', '--message', 'Start');
  return folder;
}

/**
 * A data folder with everything on: 10,000 todos, the Markdown folder, git, 200 pull requests on a loopback
 * GitHub and a calendar. `env` makes the app or the command line use it. Close `github` afterwards.
 */
export async function everythingOn(count = TODO_COUNT) {
  const github = await startGitHub();
  const env = { TEND_HOME: newFolder(), TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token };
  const core = await openApp({ home: env.TEND_HOME, env });
  const call = (name, input = {}) => core.call(name, input, 'user');
  await call('import.run', { path: tasksFile(count) });
  for (const ref of PULLS.slice(0, count / 10)) {
    github.pull(ref);
    await call('items.add', { description: ref, type: 'PR' });
  }
  await call('github.refresh');
  await call('calendar.addFile', { path: calendarFile() });
  const folder = await repository();
  await call('folder.choose', { path: folder });
  await call('folder.git', { on: true });
  await core.close();
  return { env, github, folder };
}
