import { openApp } from '../../src-main/app';
import { systemClock } from '../../src-main/core/clock';
import { addDays } from '../../src-shared/time/day';
import { momentAt } from '../../src-shared/time/moment';
import { startGitHub } from '../../tests/support/github/server.js';
import { addAboutYou } from './about-you.js';
import { addBacklog } from './backlog.js';
import { followGitHub } from './github.js';
import { addMail } from './mail.js';
import { addMeetings } from './meetings.js';
import { addNow } from './now.js';
import { addPlans } from './plans.js';
import { organise } from './organise.js';
import { addThisWeek } from './this-week.js';
import { addWaits } from './waits.js';

/** Everything goes through the real commands on a clock that is moved, so that history, charts and verdicts are real. */
export async function tellStory(env) {
  const present = systemClock(env)();
  let instant;
  const at = (days, minutes = 0) =>
    (instant = Date.parse(present.instant) + (days * 1440 + minutes) * 60_000);
  at(-60);
  // Events on GitHub come just before the story's time, so that their ages read as round numbers.
  const github = await startGitHub({ clock: () => instant - 1000 });
  const core = await openApp({
    home: env.TEND_HOME,
    env: { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token },
    clock: () => momentAt(instant, present.zone),
  });
  const call = (name, input = {}, actor = 'user') => core.call(name, input, actor);
  const story = {
    at,
    call,
    github,
    day: (offset) => addDays(present.today, offset),
    todo: (description, fields) => call('todos.add', { description, ...fields }),
    reminder: (title, fields) => call('reminders.add', { title, ...fields }),
  };
  try {
    await addBacklog(story);
    await followGitHub(story);
    await addPlans(story);
    await addNow(story);
    await addThisWeek(story);
    await addMeetings(story, env.TEND_HOME);
    await addWaits(story);
    await organise(story);
    await addAboutYou(story);
    await addMail(story, core);
  } finally {
    await core.close();
    await github.close();
  }
}
