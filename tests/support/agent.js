import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A small real program as an agent. `hook NAME FIELDS` fires a hook as Claude Code and Codex do. */
export function writeAgent(folder, name, body) {
  mkdirSync(folder, { recursive: true });
  const hook = String.raw`hook() { echo "{\"hook_event_name\":\"$1\",\"session_id\":\"s-1\"$2}" | tend agent hook; }`;
  writeFileSync(join(folder, name), `#!/bin/sh\n${hook}\n${body}\n`, { mode: 0o755 });
  return join(folder, name);
}
