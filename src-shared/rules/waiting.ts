const WAITS = /\b(?:wait(?:ing)?[ _](?:on|for)[ _]|awaiting |blocked (?:by|on) )/i;
/** A handle, a few capitalised words, or "the … team". */
const SOMEONE = /^(?:@[\w-]+|the (?:[\w-]+ ){1,2}team\b|\p{Lu}[\p{L}-]*(?: \p{Lu}[\p{L}-]*){0,2})/u;

/** Whether a status or a title says that someone else has to act. */
export const saysWaiting = (text: string): boolean => WAITS.test(text);

/** Who it says that is: "waiting on Legal", "awaiting a quote from the venue team". */
export function whoIsAwaited(text: string): string | null {
  const wait = WAITS.exec(text);
  if (!wait) return /(?<![\w.])@[\w-]+/.exec(text)?.[0] ?? null;
  const rest = text.slice(wait.index + wait[0].length, wait.index + 200);
  const source = / from (.+)/.exec(rest)?.[1];
  return (source && SOMEONE.exec(source)?.[0]) ?? SOMEONE.exec(rest)?.[0] ?? null;
}
