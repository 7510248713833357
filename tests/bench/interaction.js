/* global drawn */
import { setTimeout as sleep } from 'node:timers/promises';
import { median, rounded } from './support/figures.js';
import { launch } from './support/probed.js';
import { filledHome } from './support/tasks.js';

// These two run in the window.

async function complete() {
  const first = () => document.querySelector('.list-row .tick');
  const label = first().ariaLabel;
  const started = performance.now();
  first().click();
  await drawn(() => first().ariaLabel !== label);
  return performance.now() - started;
}

async function type(text) {
  const field = document.querySelector('.picker-field');
  const started = performance.now();
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(field, text);
  field.dispatchEvent(new InputEvent('input', { bubbles: true }));
  await Promise.resolve();
  await drawn(() => field.ariaBusy !== 'true');
  return performance.now() - started;
}

const KEYSTROKES = ['review invoice', 'the kalo'].flatMap((text) =>
  [...text].map((_, at) => text.slice(0, at + 1)),
);

async function measure(count) {
  const app = await launch(filledHome(count));
  await sleep(8000);
  await app.inPage('today', () => window.tend.desktop('show', 'window', { page: 'todos' }));
  await sleep(2000);
  // An uneven pause, so that the samples fall on every part of a frame.
  const each = async (inputs, work) => {
    const times = [];
    for (const [at, input] of inputs.entries())
      times.push(await sleep(200 + at * 3).then(() => app.inPage('window', work, input)));
    return median(times);
  };
  const completing = await each(Array(21).fill(0), complete);
  await app.inPage('window', () => document.querySelector('.nav-search').click());
  await sleep(500);
  const searching = await each(KEYSTROKES, type);
  await app.quit();
  return { 'complete to repaint': completing, 'search keystroke to results': searching };
}

export default async function interactionBench() {
  const [few, many] = [await measure(100), await measure(100_000)];
  return Object.fromEntries(
    Object.keys(few).map((name) => [
      name,
      {
        '100, ms': rounded(few[name]),
        '100,000, ms': rounded(many[name]),
        ratio: rounded(many[name] / few[name]),
      },
    ]),
  );
}
