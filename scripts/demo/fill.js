// Fills the data folder in TEND_HOME with an invented two months. Runs on Electron's Node.
import { withSource } from '../lib/source.js';

await withSource(async (load) => (await load('scripts/demo/story.js')).tellStory(process.env));
