import { addSampleData } from './sample-data.js';

/** Gives a test app at least one record of each kind that needs no outside service. */
export async function addEveryRecord({ call, run }) {
  await addSampleData(call);
  const idOf = (text) => run('items.search', { text })[0].id;
  run('settings.update', { theme: 'dark', quietHours: { from: '22:00', to: '07:00' } });
  run('priorities.save', { text: 'The billing migration' });
  run('messages.link', {
    id: idOf('dentist'),
    from: 'desk@example.com',
    subject: 'Your visit',
    body: 'Grüße 🦷',
  });
  run('lists.create', { name: 'groceries', triggers: ['buy'], items: ['milk', 'eggs', 'rye bread'] });
  run('lists.check', { ids: [run('lists.find', { text: 'eggs' })[0].id] });
  run('items.complete', { ids: [idOf('signing key')] });
  run('items.snooze', { ids: [idOf('audit log')], until: '2027-03-20' });
  run('items.remove', { ids: [idOf('on-call runbook')] });
  const paperwork = idOf('ski trip');
  await call('sweep.run');
  run('items.restore', { ids: [paperwork] });
}
