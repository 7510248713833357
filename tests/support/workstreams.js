/** A workstream's list in words, closed entries last: `# Heading`, `Open item`, `api#1` and `x Done item`. */
export function listIn({ run }, id = 'TODO-1') {
  const { entries, done } = run('workstreams.entries', { id });
  const text = (entry) =>
    entry.type === 'heading' ? `# ${entry.title}` : (entry.item?.description ?? entry.ref);
  return [...entries.map(text), ...done.map((entry) => `x ${text(entry)}`)];
}

/** Adds a workstream with these entries, written as `listIn` gives them. */
export function addWorkstream({ run }, title, entries) {
  const workstream = run('workstreams.add', { title, goal: 'Cook again' }).id;
  for (const entry of entries) {
    if (entry.startsWith('# ')) run('workstreams.addHeading', { workstream, title: entry.slice(2) });
    else if (entry.includes('#')) run('todos.addPulls', { id: workstream, text: `acme/${entry}` });
    else run('items.add', { description: entry, workstream });
  }
  return workstream;
}
