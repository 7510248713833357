import { expect, test } from 'vitest';
import { daily } from '../../../../src-main/kernel/core/scheduler';
import { openTestApp } from '../../../support/app';

test('a job runs once for any number of missed days, and remembers its last run across a restart', async () => {
  const app = await openTestApp();
  let runs = 0;
  const job = { name: 'count', isDue: daily, run: () => runs++ };
  app.core.scheduler.add(job);
  await app.core.scheduler.wake();
  app.advance({ days: 3 });
  await app.core.scheduler.wake();
  await app.core.scheduler.wake();
  expect(runs).toBe(2);

  const restarted = await openTestApp({ home: app.home, now: app.core.clock().instant });
  restarted.core.scheduler.add(job);
  await restarted.core.scheduler.wake();
  expect(runs).toBe(2);
});

test('a job never overlaps itself, and one that failed is tried again later', async () => {
  const app = await openTestApp();
  const { scheduler } = app.core;
  const attempts = [];
  const failures = [];
  app.core.onEvent((event) => event.type === 'job-failed' && failures.push(event.job));
  scheduler.add({
    name: 'slow',
    isDue: daily,
    run: () => attempts[attempts.push(Promise.withResolvers()) - 1].promise,
  });

  const both = Promise.all([scheduler.runIfDue('slow'), scheduler.runIfDue('slow')]);
  attempts[0].reject(new Error('offline'));
  await both;
  await scheduler.runIfDue('slow');
  expect([attempts.length, failures]).toEqual([1, ['slow']]);

  app.advance({ minutes: 5 });
  const again = scheduler.runIfDue('slow');
  attempts[1].resolve();
  await again;
});
