import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app.js';

test.each([
  ['stretch every day', [11, 12, 13, 14, 15, 16, 17]],
  ['stretch every weekday at 9am', [11, 12, 15, 16, 17]],
  ['stretch every day at 9am and 9pm', [11, 12, 13, 14, 15, 16, 17]],
  ['stretch every friday', [12]],
])('the week ahead has each day’s turn of “%s” once', async (text, dates) => {
  const app = await openTestApp();
  await app.call('capture.add', { text });
  const dues = app.run('week.review').days.flatMap(({ items }) => items.map(({ due }) => due.slice(0, 10)));
  expect(dues).toEqual(dates.map((date) => `2027-03-${date}`));
});
