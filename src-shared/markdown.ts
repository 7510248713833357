/** For each line, whether it lies in a code fence or in an HTML comment that starts a line. */
export function hiddenLines(lines: string[]): boolean[] {
  let closer: string | null = null;
  return lines.map((line) => {
    const text = line.trimStart();
    if (closer === null) {
      const fence = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(text)?.[0];
      if (!fence && !text.startsWith('<!--')) return false;
      closer = fence ?? (text.includes('-->') ? null : '-->');
    } else if (closer === '-->' ? text.includes(closer) : text.startsWith(closer)) {
      closer = null;
    }
    return true;
  });
}

export function readHeading(line: string): { depth: number; text: string } | null {
  const marks = /^ {0,3}(#{1,6})[ \t]/.exec(line);
  if (!marks) return null;
  const text = line.slice(marks[0].length).trim();
  return { depth: marks[1]?.length ?? 1, text: text.replace(/ #{1,6}$/, '').trimEnd() };
}

export interface ListItem {
  indent: number;
  numbered: boolean;
  /** Null without a check box. */
  done: boolean | null;
  text: string;
}

const ITEM = /^([ \t]{0,40})(?:[-*+•]|(\d{1,9})[.)])[ \t]{1,9}(?:\[([ xX])\](?=\s|$))?/;

export const isRule = (line: string): boolean => /^[-*_=]{3,}$/.test(line.replace(/\s/g, ''));

export function readListItem(line: string): ListItem | null {
  const match = ITEM.exec(line);
  if (!match || isRule(line)) return null;
  const [marker, indent = '', number, box] = match;
  return {
    indent: indent.replaceAll('\t', '    ').length,
    numbered: number !== undefined,
    done: box === undefined ? null : box !== ' ',
    text: line.slice(marker.length).trim(),
  };
}
