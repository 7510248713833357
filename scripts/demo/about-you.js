/** A list with a format, one fact that is remembered, and one that waits for a yes. */
export async function addAboutYou({ at, call }) {
  at(0, -90);
  await call('lists.create', { name: 'novels', title: 'Novels', formatNotes: 'Title — Author (year)' });
  await call('aboutYou.add', { fact: 'I do my reviews before lunch' });
  await call('lists.add', {
    list: 'novels',
    texts: ['Middlemarch — George Eliot (1871)', 'Piranesi, I only read fantasy on weekends'],
  });
}
