import { homedir } from 'node:os';
import { join } from 'node:path';
import { readTextFile } from '../../../platform/text-file';
import { findMainFile } from '../../../formats/common/input-file';

/** The folder in which the user's todo skill keeps its TODO.md. */
export async function suggestFolder(env: NodeJS.ProcessEnv): Promise<{ path: string } | null> {
  const home = env.HOME ?? homedir();
  try {
    const config = await readTextFile(join(home, '.claude', 'todo-config.json'));
    const { todoDir } = JSON.parse(config) as { todoDir?: unknown };
    if (typeof todoDir !== 'string') return null;
    const path = /^~(?:[\\/]|$)/.test(todoDir) ? join(home, todoDir.slice(1)) : todoDir;
    await findMainFile(path, ['TODO.md']);
    return { path };
  } catch {
    // Nobody asked for this file to be read, so a missing or broken one only means no offer.
    return null;
  }
}
