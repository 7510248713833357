/** One line of a TaskPaper outline, taken apart. */
export interface OutlineLine {
  type: 'task' | 'project' | 'note';
  /** A tab counts as four spaces. */
  indent: number;
  /** The line without its indentation. */
  text: string;
  title: string;
  /** A tag without a value has an empty one. */
  tags: [name: string, value: string][];
}

const TAG = /(?<!\S)@([\p{L}\p{M}\p{N}_.-]{1,200})(?:\(((?:\\[()]|[^()]){0,2000})\))?(?!\S)/gu;

export function readOutlineLine(line: string): OutlineLine {
  const text = line.trim();
  const indent = line.slice(0, line.length - line.trimStart().length).replaceAll('\t', '    ').length;
  const found = [...text.matchAll(TAG)];
  let end = text.length;
  for (const tag of found.toReversed()) {
    if (text.slice(tag.index + tag[0].length, end).trim() !== '') break;
    end = tag.index;
  }
  // A plain tag inside the sentence is one of its words, so it stays. One with a value leaves.
  const body = text
    .slice(0, end)
    .replace(TAG, (tag, _name, value) => (value === undefined && tag !== '@done' ? tag : ''))
    .trim();
  const type = /^[-+*]\s/.test(text) ? 'task' : body.endsWith(':') ? 'project' : 'note';
  return {
    type,
    indent,
    text,
    title: (type === 'task' ? body.slice(1) : body.slice(0, -1)).trim(),
    tags: found.map(([, name = '', value = '']) => [name, value.replace(/\\([()])/g, '$1').trim()]),
  };
}
