// Up to version 0.2.0, todos and reminders had commands of their own, and proposals in those stores and exports
// name them. A migration uses this file, so it must never change.

interface Command {
  name: string;
  input: Record<string, unknown>;
}

const NAMES: Record<string, string> = {
  'todos.add': 'items.add',
  'todos.update': 'items.update',
  'todos.plan': 'items.plan',
  'reminders.add': 'items.add',
  'reminders.update': 'items.update',
  'reminders.dismiss': 'items.dismiss',
};

const REMINDER_FIELDS: Record<string, string> = { title: 'description', detail: 'notes', dueAt: 'due' };

export function upgradeCommand({ name, input }: Command): Command {
  const upgraded = NAMES[name] ?? name;
  if (name !== 'reminders.add' && name !== 'reminders.update') return { name: upgraded, input };
  const fields = Object.entries(input).map(
    ([field, value]) => [REMINDER_FIELDS[field] ?? field, value] as const,
  );
  return {
    name: upgraded,
    input: { ...Object.fromEntries(fields), ...(name === 'reminders.add' && { kind: 'reminder' }) },
  };
}
