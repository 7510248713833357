// Hooks and wrappers leave what they hear as files, so they never wait for the store and nothing is lost
// while it is locked or Tend is not running.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AgentEvent } from '../../src-shared/records/agent-run';
import type { Instant } from '../../src-shared/time/day';

export interface Letter {
  run: string;
  at: Instant;
  event: AgentEvent;
}

export const agentsFolder = (home: string): string => join(home, 'agents');
const mailbox = (home: string) => join(agentsFolder(home), 'mailbox');

export function postLetter(home: string, letter: Letter): void {
  mkdirSync(mailbox(home), { recursive: true, mode: 0o700 });
  // The system's finer clock, which all processes share, orders the letters of one millisecond.
  const instant = `${Date.now()}-${String(process.hrtime.bigint()).padStart(20, '0')}`;
  const path = join(mailbox(home), `${instant}-${crypto.randomUUID()}`);
  writeFileSync(path, JSON.stringify(letter), { mode: 0o600 });
  renameSync(path, `${path}.json`);
}

/** The names of the waiting letters, the oldest first. */
export const letterNames = (home: string): string[] =>
  existsSync(mailbox(home))
    ? readdirSync(mailbox(home))
        .filter((name) => name.endsWith('.json'))
        .sort()
    : [];

/** It is null if another process has taken the letter, or a power cut has left it unfinished. */
export function readLetter(home: string, name: string): Letter | null {
  try {
    const letter = JSON.parse(readFileSync(join(mailbox(home), name), 'utf8')) as Letter;
    return typeof letter.event.type === 'string' ? letter : null;
  } catch {
    return null;
  }
}

export const removeLetter = (home: string, name: string): void =>
  rmSync(join(mailbox(home), name), { force: true });
