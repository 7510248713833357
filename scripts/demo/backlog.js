const SERVICES = [
  'billing',
  'search',
  'uploads',
  'auth',
  'exports',
  'webhooks',
  'scheduler',
  'gateway',
  'reports',
  'mailer',
  'admin',
];

const CHORES = [
  'Add tracing to %',
  'Write the % runbook',
  'Fix the flaky % test',
  'Upgrade the % base image',
  'Remove old % feature flags',
  'Set an error budget for %',
  'Load-test %',
  'Move % secrets to the vault',
  'Cut the noise in % alerts',
  'Document the % API',
  'Index the slow % query',
  'Retire the % staging database',
  'Review % access rights',
  'Add a health check to %',
  'Tidy the % dashboard',
  'Cache the % build',
  'Check the % restore drill',
  'Cap retries in %',
  'Pin the % dependencies',
];

const LISTS = [
  {
    name: 'films-to-watch',
    title: 'Films to watch',
    triggers: ['watch X'],
    formatNotes: 'Title (year)',
    items: [
      'Dune Part Two (2024)',
      'Heat (1995)',
      'Paprika (2006)',
      'The Third Man (1949)',
      'Arrival (2016)',
    ],
  },
  {
    name: 'groceries',
    title: 'Groceries',
    triggers: ['buy X'],
    items: ['Oat milk', 'Lemons', 'Coffee beans', 'Rice'],
  },
];

/** Two hundred small todos over eight weeks, most of them done, and two lists. */
export async function* addBacklog({ at, call, day, todo }) {
  for (const list of LISTS) await call('lists.create', list);
  const open = [];
  let count = 0;
  for (let days = -56; days < 0; days++) {
    if ([0, 6].includes(new Date(day(days)).getUTCDay())) continue;
    for (let each = 0; each < 3 + ((days * days) % 5); each++, count++) {
      yield at(days, each * 47);
      const chore = CHORES[count % CHORES.length].replace('%', SERVICES[count % SERVICES.length]);
      const fields = { priority: ['P3', 'P2', 'P3', 'P4'][count % 4], domain: 'work' };
      const { id } = await todo(chore, { ...fields, due: count % 12 === 0 ? day(3 + (count % 41)) : null });
      if (count % 4 !== 0) open.push(id);
    }
    for (const [each, id] of open.splice(0, 2 + (count % 4)).entries()) {
      yield at(days, 300 + each * 31);
      await call('items.complete', { ids: [id] });
    }
    await call('trash.collect', {}, 'system');
  }
}
