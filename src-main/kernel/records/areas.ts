import type { Todo } from '../../../src-shared/records';

export type Area = NonNullable<Todo['domain']>;

/** The SQL for an area's rows, or for all rows. A todo is work unless it says otherwise, and a reminder is life. */
export const inArea = (table: string, area: Area | undefined): string =>
  area ? `ifnull(domain, '${table === 'todos' ? 'work' : 'life'}') = '${area}'` : 'true';
