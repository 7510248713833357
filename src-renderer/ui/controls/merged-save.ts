import { useEffect, useRef } from 'react';
import { mergeTyped } from '../../../src-shared/text/merge-lines';

type Save = (text: string) => Promise<unknown>;

/**
 * Wraps a field's `save`, so that it keeps what a command, an assistant or the Markdown folder has added to
 * `value` while the field held a draft. The draft stays as it is, because changing it would move the caret.
 */
export function useMergedSave(value: string, hasDraft: boolean, save: Save): Save {
  const stored = useRef(value);
  /** What the field showed when it last agreed with the store, or was last saved. */
  const base = useRef(value);
  useEffect(() => {
    stored.current = value;
  }, [value]);
  useEffect(() => {
    if (!hasDraft) base.current = stored.current;
  }, [value, hasDraft]);

  return async (typed) => {
    const merged = mergeTyped(base.current, typed, stored.current);
    const result = await save(merged);
    if (result !== undefined) [base.current, stored.current] = [typed, merged];
    return result;
  };
}
