// The English names of weekdays and months. Each line of spellings starts with the full name.

/** Sunday first, as `weekdayOf` counts. */
export const WEEKDAY_SPELLINGS =
  `sunday sun, monday mon, tuesday tue tues, wednesday wed weds wensday wendsday,
  thursday thu thur thurs, friday fri, saturday sat`.split(/,\s+/);
export const MONTH_SPELLINGS = `january jan, february feb, march mar, april apr, may, june jun, july jul,
  august aug, september sep sept, october oct, november nov, december dec`.split(/,\s+/);

const fullName = (line: string): string => line.charAt(0).toUpperCase() + line.slice(1).split(' ')[0];

export const WEEKDAY_NAMES = WEEKDAY_SPELLINGS.map(fullName);
export const MONTH_NAMES = MONTH_SPELLINGS.map(fullName);

/** RFC 5545's names, from Sunday. */
export const DAY_CODES = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];
