/** Adds lines after the last text before `end`, set off by empty lines. */
export function addBlock(lines: string[], end: number, block: string[]): string[] {
  const at = lines.slice(0, end).findLastIndex((line) => line.trim() !== '') + 1;
  const after = lines.slice(at);
  return [
    ...lines.slice(0, at),
    ...(at > 0 ? [''] : []),
    ...block,
    ...(after[0]?.trim() === '' ? [] : ['']),
    ...after,
  ];
}
