import { readDatabaseCopy } from '../../platform/database-copy';
import type { Format } from '../common/bundle';
import { readThingsRows } from './things-database';

export const things: Format = {
  name: 'Things',
  description: 'Things 3 (its database)',
  mainFiles: ['main.sqlite', 'Things Database.thingsdatabase/main.sqlite'],
  detect: ({ database }) => database !== undefined,
  async read({ name, database = { main: Buffer.alloc(0) } }, now) {
    const rows = await readDatabaseCopy(name, database, (copy) => readThingsRows(name, copy));
    // It is loaded only now, because its libraries would slow down every other import.
    return (await import('./things-tasks')).bundleOf(name, rows, now);
  },
};
