import { AppError } from '../../../src-shared/errors';
import type { Subject } from '../../../src-shared/language/capture/stated-fact';
import { wordsOf } from '../../../src-shared/language/lists/match';
import type { Item } from '../../../src-shared/records';
import { refIn, refLabel, type GitHubRef } from '../../../src-shared/text/github-ref';
import { awaitedRefs, displayedRefs, keyOf, LINKED_TYPES } from '../../connections/github';
import { items, WITH_WAIT } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';

export interface Tracked {
  /** The todos that follow the subject or wait for it. */
  todos: Item[];
  /** Set when the line names one pull request or issue, rather than a todo. */
  ref?: GitHubRef;
}

const liveLinkedTodos = (store: Store) =>
  items.where(store, `((${LINKED_TYPES}) OR (${WITH_WAIT})) AND trashed_at IS NULL`);

function byRef(store: Store, { ref: name, url }: { ref: string; url?: string }): Tracked {
  const full = refIn(url ?? name);
  const isNamed = (ref: GitHubRef) =>
    full
      ? keyOf(store, ref) === keyOf(store, full)
      : [`#${ref.number}`, refLabel(ref).toLowerCase()].includes(name);
  const namedIn = (todo: Item) => [...displayedRefs(todo), ...awaitedRefs(todo)].filter(isNamed);
  const found = liveLinkedTodos(store).filter((todo) => namedIn(todo).length > 0);
  const refs = found.flatMap(namedIn);
  const keys = [...new Set(refs.map((ref) => keyOf(store, ref)))];
  if (keys.length > 1) throw new AppError('needs-answer', `Do you mean ${keys.join(' or ')}?`);
  return { todos: found, ref: refs[0] };
}

function byWords(store: Store, words: string): Tracked {
  const stemsOf = (text: string) => wordsOf(text).map(({ stem }) => stem);
  const wanted = stemsOf(words);
  const found = liveLinkedTodos(store).filter(
    (todo) =>
      !todo.done &&
      displayedRefs(todo).length > 0 &&
      wanted.every((stem) => stemsOf(todo.description).includes(stem)),
  );
  const choices = found.slice(0, 5).map(({ id, description }) => `${id} “${description}”`);
  if (found.length > 1)
    throw new AppError('needs-answer', `Do you mean ${choices.join(' or ')}? Name it by its id.`);
  return { todos: found };
}

/** What Tend tracks under a reference or a description. It asks when several things fit. */
export const findTracked = (store: Store, subject: Exclude<Subject, { id: string }>): Tracked =>
  'ref' in subject ? byRef(store, subject) : byWords(store, subject.words);
