/** A list with a format, one fact that is remembered, and one that waits for a yes. */
export async function* addAboutYou({ at, call }) {
  yield at(0, -90);
  await call('lists.create', {
    name: 'books',
    title: 'Books',
    description: 'For the train',
    triggers: ['novel'],
    formatNotes: 'Title — Author (year)',
  });
  await call('aboutYou.add', { fact: 'I do my reviews before lunch' });
  await call('lists.add', {
    list: 'books',
    texts: ['Middlemarch — George Eliot (1871)', 'Piranesi, I only read fantasy on weekends'],
  });
}
