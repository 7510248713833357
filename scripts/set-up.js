// Only sets up, for checks that need the dependencies and no build.
import { main } from './lib/processes.js';
import { setUp } from './setup/index.js';

await main(() => void setUp());
