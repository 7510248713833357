import { useLayoutEffect, useRef } from 'react';
import { goTo, place } from './place';

/**
 * Keeps the window on a page that is addressed by a name, when Undo, a file or the command line changes that
 * name. It counts as renamed when it goes and exactly one new name comes in the same change.
 */
export function useFollowRename(name: string, names: string[] | undefined, pageOf: (name: string) => string) {
  const before = useRef<string[]>(undefined);
  useLayoutEffect(() => {
    const known = before.current;
    before.current = names;
    if (!names || !known?.includes(name) || names.includes(name)) return;
    const [added, another] = names.filter((each) => !known.includes(each));
    if (added !== undefined && another === undefined) goTo(pageOf(added), place.get().id);
  });
}
