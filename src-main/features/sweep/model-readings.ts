// The model's answers are kept with a digest of the evidence, so that the same evidence is sent only once.
import type { ModelChoice } from '../../../src-shared/records/model';
import { isDay, type Day } from '../../../src-shared/time/day';
import { isQuoteFrom } from '../model/question';
import { digest } from '../../platform/digest';
import type { Store } from '../../kernel/store/store';
import { quotableIn, type Dossier } from './model-dossiers';
import { INSTRUCTIONS, type Reading } from './model-prompt';

/**
 * The rules' `moment-passed` counts as evidence, because it shows that a date in the text has gone by. The
 * user's priorities and past answers do not, or every approval would send the whole board again.
 */
const evidenceOf = ({ api, name }: ModelChoice, { record, verdict }: Dossier): string =>
  digest([api, name, INSTRUCTIONS, record, verdict.reason === 'moment-passed']);

function restsOnRecord({ quote, finding, duplicateOf }: Reading, dossier: Dossier): boolean {
  const shown = dossier.record.similar?.some(({ id }) => id === duplicateOf) ?? false;
  return isQuoteFrom(quote, quotableIn(dossier)) && (finding !== 'duplicate' || shown);
}

/** An answer that fails the checks is kept as null. Asking again would only repeat the cost and the mistake. */
export function saveReading(
  store: Store,
  model: ModelChoice,
  dossier: Dossier,
  answer: Reading | undefined,
  today: Day,
): void {
  const reading = answer && restsOnRecord(answer, dossier) ? answer : null;
  const isAhead = reading && isDay(reading.holdsUntil) && reading.holdsUntil >= today;
  // The reminder may have been deleted for good while the model was reading it.
  store.run(
    `REPLACE INTO model_readings SELECT uid, :evidence, :holdsUntil, :reading FROM items WHERE uid = :uid`,
    {
      uid: dossier.reminder.uid,
      evidence: evidenceOf(model, dossier),
      holdsUntil: isAhead ? reading.holdsUntil : null,
      reading: JSON.stringify(reading),
    },
  );
}

/** Undefined when the model has yet to read this evidence, and null when its answer was dropped. */
export function savedReading(
  store: Store,
  model: ModelChoice,
  dossier: Dossier,
  today: Day,
): Reading | null | undefined {
  const row = store.get<{ reading: string }>(
    `SELECT reading FROM model_readings WHERE uid = :uid
       AND evidence = :evidence AND (holds_until IS NULL OR holds_until >= :today)`,
    { uid: dossier.reminder.uid, evidence: evidenceOf(model, dossier), today },
  );
  return row && (JSON.parse(row.reading) as Reading | null);
}
