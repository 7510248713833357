import type { ReadOptions } from '../quick-add/parsed-line';
import { readFiledCapture } from './filing';

/** A new workstream's line gives its area and its dates as in quick-add. Everything else in it is its title. */
export function readWorkstreamLine(line: string, options: ReadOptions) {
  const text = line.trim();
  const filing = { ...options, labels: [], lands: { kind: 'todo' as const } };
  const plain = readFiledCapture(text, filing).highlights.filter(
    ({ meaning }) => !['due', 'plan', 'filing'].includes(meaning),
  );
  const { title, domain, due, details, planned, repeat, problem } = readFiledCapture(text, {
    ...filing,
    plain,
  });
  const fields = { description: title, domain, due, ...details, planned };
  return title === '' || repeat || problem
    ? { description: text, domain: undefined, due: null, planned: undefined }
    : fields;
}
