import { setTimeout as sleep } from 'node:timers/promises';
import { openApp } from '../../src-main/app';
import { addDays } from '../../src-shared/time/day';
import { calendarOf, startFeed } from '../support/calendar.js';
import { rounded, timed } from './support/figures.js';
import { launch } from './support/probed.js';
import { newFolder } from './support/tasks.js';

/** Ten years of meetings, five a day, each with a long invitation. */
function largeFeed() {
  const today = new Date().toISOString().slice(0, 10);
  const events = Array.from({ length: 18_000 }, (_, at) => [
    `UID:${at}`,
    `SUMMARY:Meeting ${at}`,
    `DTSTART;TZID=Europe/Berlin:${addDays(today, 60 - Math.floor(at / 5)).replaceAll('-', '')}T1${at % 5}0000`,
    'DURATION:PT45M',
    `DESCRIPTION:${'Some more words. '.repeat(66)}https://meet.google.com/abc-defg-hij`,
  ]);
  return Buffer.from(calendarOf(...events));
}

/** The longest that the running app's main thread is held while it downloads and reads a large feed. */
export default async function calendarBench() {
  const [feed, bytes] = [await startFeed(), largeFeed()];
  feed.answer = (response) => response.end(bytes);
  const home = newFolder();
  const core = await openApp({ home, env: {} });
  // The launch waits for a row in the popover.
  await core.call('items.add', { description: 'Read the agenda', priority: 'P1' }, 'user');
  await core.close();
  const app = await launch({ TEND_HOME: home });
  await sleep(5000);
  const rows = [];
  async function watch(command, input) {
    await app.ask('watchStalls');
    const ms = rounded(await timed(() => app.call(command, input)));
    await sleep(500);
    rows.push({
      command,
      MB: rounded(bytes.length / 1e6),
      ms,
      'longest stall ms': rounded(await app.ask('longestStall')),
    });
  }
  await watch('calendar.subscribe', { address: feed.address });
  for (let run = 0; run < 2; run++) await watch('calendar.refresh');
  await app.quit();
  feed.close();
  return rows;
}
