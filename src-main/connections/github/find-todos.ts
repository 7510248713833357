import type { CheckedInput, Output } from '../../../src-shared/contract';
import { refIn, refLabel, type GitHubRef } from '../../../src-shared/text/github-ref';
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { keyOf } from './keys';
import { displayedRefs, LINKED_TYPES, mainRefOf } from './links';

/** The todos that follow a pull request or issue, which is named as `api#12`, as `acme/api#12` or by its address. */
export function findTodos(
  { store }: Context,
  { text }: CheckedInput<'github.findTodos'>,
): Output<'github.findTodos'> {
  const full = refIn(text);
  const isNamed = (ref: GitHubRef | undefined) =>
    ref !== undefined &&
    (full ? keyOf(store, ref) === keyOf(store, full) : refLabel(ref).toLowerCase() === text.toLowerCase());
  return items
    .where(store, LINKED_TYPES)
    .filter((todo) => displayedRefs(todo).some(isNamed))
    .map((todo) => ({
      id: todo.id,
      title: todo.description,
      trashed: todo.trashedAt !== null,
      isPart: !isNamed(mainRefOf(todo)),
    }));
}
