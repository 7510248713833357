import { readFileSync } from 'node:fs';

/** The value that a variable had when this process started. Only Linux keeps a record of that. */
export function variableAtStart(name: string): string | undefined {
  try {
    const entries = readFileSync('/proc/self/environ', 'utf8').split('\0');
    return entries.find((entry) => entry.startsWith(`${name}=`))?.slice(name.length + 1);
  } catch {
    return undefined;
  }
}
