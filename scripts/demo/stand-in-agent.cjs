// The demo runs no real agent. This one changes a file in its worktree, and ends its turn as a real one would.
const { execSync } = require('node:child_process');
const { appendFileSync } = require('node:fs');

appendFileSync('AGENT.md', 'The demo’s stand-in for an agent wrote this line.\n');
const event = {
  hook_event_name: 'Stop',
  last_assistant_message: 'I am a stand-in, so I only added a line to AGENT.md.',
};
execSync('tend agent hook', { input: JSON.stringify(event) });
