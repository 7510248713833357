/** Whether two words differ by one letter that is wrong, missing or extra, or by two neighbours swapped. */
export function isOneSlipApart(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const restsAgree = (skipA: number, skipB: number) => a.slice(at + skipA) === b.slice(at + skipB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return restsAgree(1, 1) || restsAgree(1, 0) || restsAgree(0, 1) || (swapped && restsAgree(2, 2));
}
