// Tables are read line by line, not with a Markdown parser: there a blank line ends a table and surplus
// cells vanish, and either would lose a user's rows.

/** The cells of a row with `\|` undone. They keep their spaces, so that wrongly split ones can be joined. */
export function splitRow(line: string): string[] {
  const text = line.trim();
  const escaped = text.includes('\\|');
  const cells = escaped
    ? text.split(/(?<!\\)\|/).map((cell) => cell.replaceAll('\\|', '|'))
    : text.split('|');
  if (cells[0] === '') cells.shift();
  if (cells.at(-1) === '') cells.pop();
  return cells;
}

export function isSeparator(line: string): boolean {
  return line.includes('|') && /^[\s|:=–—-]+$/.test(line) && /[=–—-]/.test(line);
}

/** A cell's text without the emphasis or code marks around it. */
export function withoutEmphasis(cell: string): string {
  return cell.trim().replace(/^[*_`]{1,3}|[*_`]{1,3}$/g, '');
}
