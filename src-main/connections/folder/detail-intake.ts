import type { Context } from '../../kernel/core/feature';
import { isUnmarked } from '../../formats/markdown/marks/version-marks';
import { items } from '../../kernel/records/items';
import type { Ancestry } from './ancestry';
import { baseOf, setBase } from './bases';
import { tagOf, type OwnerOf } from './detail-owner';
import { aboutOf, detailId, detailText, proposeDetail, takeDetail, type DetailAbout } from './details';
import type { FolderFile } from './disk';
import type { SyncAttempt } from './sync-attempt';
import { knownMarks } from './versions/history';

/**
 * Takes a detail file in for the todo that it was written for, which need not be the one in its name. `movedTo`
 * is the todo of a renumbered row that had the id in its name.
 */
export function takeDetailFile(
  context: Context,
  attempt: SyncAttempt,
  file: FolderFile,
  ancestry: Ancestry<DetailAbout>,
  { ownerOf, movedTo }: { ownerOf: OwnerOf; movedTo: string | undefined },
): void {
  const { store } = context;
  const { base, rivals } = ancestry;
  const { name, marks, tags = [] } = file;
  const named = detailId(name) ?? '';
  const ownerOfVersion = ({ about }: { about: DetailAbout }) => ownerOf(named, tagOf(about.description));
  const tagged = tags.map((tag) => ownerOf(named, tag));
  // Without a tag, the file goes with the renumbered row, unless its marks show that it was made from Tend's own.
  const id = tagged.find(Boolean) ?? (!base || isUnmarked(marks) ? movedTo : undefined) ?? named;
  const todo = items.get(store, id);
  if (!todo || (todo.trashedAt && tags.length === 0 && knownMarks(store, name).length === 0)) {
    if (!baseOf(store, name)) attempt.changed.delete(name);
    return;
  }
  // Git merges by name and by line, so a merged file can have one todo's tag above another todo's text.
  const sides = base && rivals.length > 0 && tags.length > 0 ? [base, ...rivals] : [];
  const owners = new Set([id, ...tagged, ...sides.flatMap((side) => ownerOfVersion(side) ?? [])]);
  if (owners.size === 1 || detailText(store, todo, file.text, true) === file.text) {
    const isOwn = base && (ownerOfVersion(base) ?? named) === id;
    takeDetail(
      context,
      file,
      todo,
      isOwn ? ancestry : { ...ancestry, base: undefined, rivals: [] },
      attempt.changed,
    );
  } else {
    for (const owner of [...owners].flatMap((each) => items.get(store, each ?? '') ?? []))
      proposeDetail(context, file, owner);
  }
  setBase(store, name, { text: file.text, about: aboutOf(todo), marks });
}
