import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { items } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';

const folderIn = (home: string) => join(home, 'briefs');

/** The brief is kept outside the worktree, so that it cannot be committed by mistake. */
export const briefFile = (home: string, id: string): string => join(folderIn(home), `${id}.md`);

/** A brief repeats its todo's notes, so it goes when the todo is deleted for good. */
export function removePurgedBriefs(home: string, store: Store): void {
  if (!existsSync(folderIn(home))) return;
  for (const name of readdirSync(folderIn(home)).filter((each) => /^(?:TODO|REM)-\d+\.md$/.test(each)))
    if (!items.get(store, basename(name, '.md'))) rmSync(join(folderIn(home), name), { force: true });
}
