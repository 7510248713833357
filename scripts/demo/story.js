import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { environmentLocale, openApp } from '../../src-main/app';
import { systemClock } from '../../src-main/kernel/core/clock';
import { setDateLocale } from '../../src-shared/time/date-words';
import { addDays } from '../../src-shared/time/day';
import { momentAt } from '../../src-shared/time/moment';
import { startGitHub } from '../../tests/support/github/server.js';
import { startModelServer } from '../../tests/support/model-server.js';
import { addAboutYou } from './about-you.js';
import { addAgent } from './agent.js';
import { addBacklog } from './backlog.js';
import { addClones } from './clones.js';
import { addLaptop, addPhone } from './devices.js';
import { followGitHub } from './github.js';
import { addMail } from './mail.js';
import { addMeetings } from './meetings.js';
import { addNow } from './now.js';
import { addPlans } from './plans.js';
import { organise } from './organise.js';
import { scriptedAnswer, sweep } from './sweep.js';
import { startTaskServer } from './task-server.js';
import { addThisWeek } from './this-week.js';
import { addWaits } from './waits.js';

/**
 * Each chapter yields the time of its next step. This always continues the one whose step is earliest, so that
 * the history is in order.
 */
async function interleave(chapters, start, setClock) {
  const waiting = chapters.map((chapter) => ({ chapter, time: start }));
  while (waiting.length > 0) {
    const { chapter, time } = waiting.sort((a, b) => a.time - b.time).shift();
    setClock(time);
    const { done, value } = await chapter.next();
    if (!done) waiting.push({ chapter, time: value });
  }
}

/**
 * Everything goes through the real commands on a clock that is moved, so that history, charts and verdicts are real.
 * The story's GitHub, sync folder and phone last until `afterwards` has ended, which gets the variables that connect
 * to them.
 */
export async function tellStory(env, afterwards) {
  setDateLocale(environmentLocale(env) ?? 'en-US');
  const clock = systemClock(env);
  const present = clock();
  const at = (days, minutes = 0) => Date.parse(present.instant) + (days * 1440 + minutes) * 60_000;
  let instant = at(-60);
  const model = await startModelServer({ answer: scriptedAnswer });
  // Events on GitHub come just before the story's time, so that their ages read as round numbers.
  let gitHubTime = () => instant - 1000;
  const github = await startGitHub({ clock: () => gitHubTime() });
  const taskServer = await startTaskServer();
  const scratch = mkdtempSync(join(tmpdir(), 'tend-demo-devices-'));
  const connection = {
    TEND_GITHUB_API: github.api,
    TEND_GITHUB_TOKEN: github.token,
    TEND_SYNC_PASSPHRASE: 'the passphrase of the demo',
    ...taskServer.env,
  };
  const core = await openApp({
    home: env.TEND_HOME,
    env: {
      PATH: env.PATH,
      ...connection,
      TEND_MODEL_API: model.api,
      TEND_MODEL_NAME: 'stand-in',
    },
    clock: () => momentAt(instant, present.zone),
  });
  const call = (name, input = {}, actor = 'user') => core.call(name, input, actor);
  const story = {
    at,
    call,
    github,
    day: (offset) => addDays(present.today, offset),
    todo: (description, fields) => call('items.add', { description, ...fields }),
    reminder: (description, fields) => call('items.add', { kind: 'reminder', description, ...fields }),
  };
  try {
    const chapters = [
      addBacklog(story),
      followGitHub(story),
      addPlans(story),
      addNow(story),
      addThisWeek(story),
      addMeetings(story, env.TEND_HOME),
      addWaits(story),
      organise(story),
      addAboutYou(story),
      addMail(story, core),
      sweep(story, core),
      addClones(story, core),
      addAgent(story, core),
    ];
    try {
      await interleave(chapters, instant, (time) => (instant = time));
      if (afterwards) {
        await addLaptop(story, core, scratch);
        await addPhone(story, taskServer);
      }
    } finally {
      await core.close();
    }
    gitHubTime = () => Date.parse(clock().instant);
    return await afterwards?.(connection);
  } finally {
    await github.close();
    model.close();
    taskServer.close();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
