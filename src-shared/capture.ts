import { findGitHubRefs } from './github-ref';
import { readLine } from './quick-add/read-line';
import type { ReadOptions, Reading } from './quick-add/reading';
import type { ItemKind, TodoType } from './records';

export interface Capture extends Reading {
  /** The type that it gets if it is saved as a todo. */
  type: TodoType;
}

/** A first guess from the link alone. */
function typeFromLinks({ title, links }: Reading): TodoType {
  const [ref] = findGitHubRefs(title);
  if (!ref || links.length === 0) return 'General';
  if (ref.kind === 'issue') return 'Issue';
  if (/^(?:please )?review\b/i.test(title)) return 'Review';
  return ref.kind === 'pull' ? 'PR' : 'Issue';
}

/** What a line will be saved as. The preview and the save both use this, so they cannot differ. */
export function readCapture(text: string, options: ReadOptions & { kind?: ItemKind }): Capture {
  let reading = readLine(text, options);
  if (options.kind === 'todo' && reading.repeat) {
    // A todo cannot repeat, so those words stay in its title rather than being lost.
    const repeats = reading.highlights.filter(({ meaning }) => meaning === 'repeat');
    reading = readLine(text, { ...options, plain: [...(options.plain ?? []), ...repeats] });
  }
  return { ...reading, kind: options.kind ?? reading.kind, type: typeFromLinks(reading) };
}
