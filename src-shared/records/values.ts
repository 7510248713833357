// The zod types of the values that records hold and commands take.
import * as z from 'zod';
import { LIMITS } from '../limits';
import { isWebUrl, withScheme } from '../text/links';
import { DOMAINS, PRIORITIES } from './index';
import { isOrderKey } from './order-keys';
import { shorten } from '../text';
import { isDay, isDue, isTime, SOMEDAY } from '../time/day';

const tooLong = (most: number) => ({
  error: () => `is longer than the limit of ${most.toLocaleString('en-US')} characters`,
});
const isNot = (what: string) => ({
  error: ({ input }: { input?: unknown }) => `“${shorten(String(input), 60)}” is not ${what}`,
});

/** An id as a person types it, in any letter case. It may be a todo's alias. */
export const id = () => z.string().trim().toUpperCase().min(1).max(40);

/** An id as it is stored, with one of the given prefixes. */
export const recordId = (...prefixes: string[]) =>
  z
    .string()
    .regex(new RegExp(`^(?:${prefixes.join('|')})-(?:0|[1-9]\\d{0,11})$`), 'is not an id of this kind');

/** The id of a todo or a reminder. What names an item takes either, because an item can change its kind. */
export const itemId = () => recordId('TODO', 'REM');

/** One line of text. A pasted line break becomes a space. */
export const line = () =>
  z
    .string()
    .max(LIMITS.title, tooLong(LIMITS.title))
    .overwrite((text) =>
      text
        .replace(/[\r\n\0]+/g, ' ')
        .trim()
        .toWellFormed(),
    );
export const title = () => line().min(1, 'cannot be empty');
export const longText = () => z.string().max(LIMITS.notes, tooLong(LIMITS.notes));

export const day = () => z.string().refine(isDay, isNot('a date that exists (YYYY-MM-DD)'));
export const due = () =>
  z.string().refine(isDue, isNot('a date that exists (YYYY-MM-DD or YYYY-MM-DDTHH:mm)'));
export const plan = () =>
  z
    .string()
    .refine((text) => text === SOMEDAY || isDay(text), isNot('a date that exists (YYYY-MM-DD) or “someday”'));
export const time = () => z.string().refine(isTime, isNot('a time (HH:mm)'));
export const instant = () =>
  z.iso
    .datetime({ offset: true })
    .overwrite((text) => (Date.parse(text) ? new Date(text).toISOString() : text));
export const url = () => z.string().max(LIMITS.title).refine(isWebUrl, isNot('an http(s) address'));
/** An address as a person types it, perhaps without `https://`. */
export const typedUrl = () => z.string().overwrite(withScheme).pipe(url());

export const priority = () => z.enum(PRIORITIES);
export const domain = () => z.enum(DOMAINS);
export const labels = () =>
  z
    .array(title())
    .max(LIMITS.labels)
    .overwrite((all) => [...new Set(all)]);
export const checklist = () =>
  z
    .array(
      z.object({
        id: z.string().min(1).max(64).optional(),
        title: title(),
        done: z.boolean().default(false),
      }),
    )
    .max(LIMITS.checklist);
export const orderKey = () => z.string().refine(isOrderKey, isNot('an order key'));
