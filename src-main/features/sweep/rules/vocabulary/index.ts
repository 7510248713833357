import { CALENDAR_CUES, EVENT_CUES } from './events';
import { NOISE_CUES } from './noise';
import { OBLIGATION_CUES } from './obligations';
import { PARCEL_CUES } from './parcels';

/**
 * Every cue with its phrases, by weight: 4 settles a question, 2 suggests an answer, 1 only supports one.
 * Phrases are separated by commas and written in lower case without accents or apostrophes. `a/b` offers two
 * words for one place, `#` is any number, and `^` ties a phrase to the start of a clause. Plurals match too.
 */
export const CUES = { ...OBLIGATION_CUES, ...NOISE_CUES, ...EVENT_CUES, ...CALENDAR_CUES, ...PARCEL_CUES };
export type Cue = keyof typeof CUES;
