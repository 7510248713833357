import type { LogLine } from '../../../src-shared/records/sweep';
import { oneLine } from '../../../src-shared/text';

export const logName = (domain: string): string => `${domain}/log.md`;

function lineOf({ reminderId, verb, approved, title, why }: LogLine): string {
  if (verb === 'restore') return `Restored ${reminderId} — ${oneLine(title)}: ${oneLine(why)}`;
  const how = approved ? 'proposed→approved' : verb;
  return `${verb === 'complete' ? 'Closed' : 'Dismissed'} ${reminderId} (${how}) — ${oneLine(title)}: ${oneLine(why)}`;
}

/** A log with those of `lines` appended that it does not hold yet. */
export function withLogLines(text: string, lines: LogLine[]): string {
  const present = new Set<string>();
  let last = '';
  for (const line of text.split('\n')) {
    if (line.startsWith('#')) last = line.trim();
    else present.add(`${last}\n${line.trim()}`);
  }
  let result = text;
  for (const entry of lines) {
    const heading = `## [${entry.day}] reminders-review`;
    const line = lineOf(entry).trim();
    if (present.has(`${heading}\n${line}`)) continue;
    if (result === text && text !== '' && !text.endsWith('\n')) result += '\n';
    if (heading !== last) result += `${result === '' ? '' : '\n'}${(last = heading)}\n`;
    result += `${line}\n`;
  }
  return result;
}
