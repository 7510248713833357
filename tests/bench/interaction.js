/* global drawn */
import { setTimeout as sleep } from 'node:timers/promises';
import { median, rounded } from './support/figures.js';
import { launch } from './support/probed.js';

// These two run in the window.

async function complete() {
  const first = () => document.querySelector('.list-row .tick');
  const label = first().ariaLabel;
  const hasLeft = () => first().ariaLabel !== label;
  const started = performance.now();
  document
    .querySelector('.row-list')
    .dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
  await new Promise(requestAnimationFrame);
  await drawn(() => first().ariaChecked === 'true' || hasLeft());
  const ticked = performance.now() - started;
  // A ticked row lingers until the next key.
  window.dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' }));
  await drawn(hasLeft);
  return { ticked, left: performance.now() - started };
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

/** From a keystroke to the frame that shows its result, in milliseconds. */
export default async function interactionBench({ env }) {
  const app = await launch(env);
  await sleep(8000);
  await app.inPage('today', () => window.tend.desktop('show', 'window', { page: 'todos' }));
  await sleep(2000);
  await app.inPage('window', () =>
    document
      .querySelector('.row-list')
      .dispatchEvent(new KeyboardEvent('keydown', { key: 'Home', bubbles: true })),
  );
  // An uneven pause, so that the samples fall on every part of a frame.
  const each = async (inputs, work) => {
    const times = [];
    for (const [at, input] of inputs.entries())
      times.push(await sleep(700 + at * 3).then(() => app.inPage('window', work, input)));
    return times;
  };
  const completing = await each(Array(21).fill(0), complete);
  await app.inPage('window', () => document.querySelector('.nav-search').click());
  await sleep(500);
  const searching = await each(KEYSTROKES, type);
  await app.quit();
  const figures = (times) => ({ median: rounded(median(times)), worst: rounded(Math.max(...times)) });
  return {
    'complete to the tick': figures(completing.map(({ ticked }) => ticked)),
    'complete to the row leaving': figures(completing.map(({ left }) => left)),
    'search keystroke to results': figures(searching),
  };
}
