// What a command's input fields are called in a message to the user.
import type { CommandName } from '../../../src-shared/contract';

/** The paths that the window labels differently. `#` stands for any place in a list. */
const LABELS: Record<string, string> = {
  description: 'title',
  detail: 'note',
  notes: 'note',
  dueAt: 'date',
  domain: 'area',
  leftOff: 'note of where you left off',
  aboutYou: 'text',
  'checklist.#.title': 'step',
  'texts.#': 'item',
  ids: 'selection',
  to: 'name',
  url: 'address',
  api: 'address',
  githubOwners: 'list of organisations',
  'githubOwners.#': 'organisations',
  githubMinutes: 'number of minutes',
};

const LIST_LABELS: Record<string, string> = { description: 'description', name: 'file name' };

export function fieldName(command: CommandName, path: PropertyKey[]): string {
  const pattern = path.map((step) => (typeof step === 'number' ? '#' : String(step))).join('.');
  const label = (command.startsWith('lists.') ? LIST_LABELS[pattern] : undefined) ?? LABELS[pattern];
  if (label) return label;
  const words = (path.findLast((step) => typeof step === 'string') ?? '').replace(
    /[A-Z]/g,
    (letter) => ` ${letter.toLowerCase()}`,
  );
  // One entry of “labels” is a label.
  return pattern.endsWith('#') ? words.replace(/s$/, '') : words;
}
