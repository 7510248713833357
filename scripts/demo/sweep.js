import { reading } from '../../tests/support/model-server.js';

/** Reminders that the rules cannot read, each with what the demo's stand-in for a model says about it. */
const FOR_THE_MODEL = [
  {
    title: 'Kaution für die Ferienwohnung',
    notes: 'Am Montag überwiesen, die Bestätigung ist da.',
    finding: 'done',
    quote: 'die Bestätigung ist da',
    why: 'The deposit is paid and confirmed.',
  },
  {
    title: 'Parking permit',
    notes: 'The council wrote that the photo was too dark to use.',
    finding: 'problem',
    quote: 'the photo was too dark to use',
    why: 'They need another photo.',
  },
];

/** About the other reminders, it agrees with the rules. */
const AGREEMENTS = [
  [/^(?:Parcel|Ski trip|Expense report)/, 'done'],
  [/^Leaving drinks/, 'event-past'],
  [/^Job alert/, 'open-loop'],
  [/gas meter/, 'overdue'],
];

/** The demo runs no model. These answers are scripted, and Tend checks them as it would a model's. */
export function scriptedAnswer(record) {
  const known = FOR_THE_MODEL.find(({ title }) => title === record.title);
  if (known) return reading(record, known.finding, { quote: known.quote, why: known.why });
  if (record.title === 'Pay print invoice 4471')
    return reading(record, 'duplicate', { duplicateOf: record.similar[0].id });
  return reading(record, AGREEMENTS.find(([title]) => title.test(record.title))?.[1] ?? 'live');
}

/**
 * One sweep closes what is proven. A second runs as its schedule would run it, and announces a close, so the app
 * does not sweep again, without the model, when it starts.
 */
export async function* sweep({ at, call, reminder }, core) {
  yield at(-4);
  for (const { title, notes } of FOR_THE_MODEL) await reminder(title, { notes, domain: 'life' });
  yield at(0);
  await call('sweep.run', {});
  await reminder('Expense report', {
    domain: 'work',
    checklist: ['Scan the receipts', 'Submit it'].map((title) => ({ title, done: true })),
  });
  await core.scheduler.runIfDue('sweep');
}
