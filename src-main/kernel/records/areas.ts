import type { Item } from '../../../src-shared/records';

export type Area = NonNullable<Item['domain']>;

/** The SQL for an area's rows, or for all rows. A todo is work unless it says otherwise, and a reminder is life. */
export const inArea = (area: Area | undefined): string =>
  area ? `ifnull(domain, iif(kind = 'todo', 'work', 'life')) = '${area}'` : 'true';
