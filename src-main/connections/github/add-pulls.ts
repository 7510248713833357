import type { CheckedInput, Output } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { Item } from '../../../src-shared/records';
import { findGitHubRefs, refLabel, refUrl, type GitHubRef } from '../../../src-shared/text/github-ref';
import type { Context } from '../../kernel/core/feature';
import { items, needEditable } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';
import { keyOf, keysOf } from './keys';
import { descriptionOf, displayedRefs, refsLabelled, trackedKeys } from './links';

/** A number with or without its repository, such as `web#910` or `#910`. */
const LABEL = /[\w.-]{0,100}#\d+/g;

function resolveLabel(store: Store, todo: Item, label: string): GitHubRef {
  const own = refsLabelled(store, [todo], label);
  const [ref, another] =
    own.length > 0 ? own : refsLabelled(store, new Set(trackedKeys(store).values()), label);
  if (ref && !another) return ref;
  throw new AppError(
    'bad-input',
    `Tend cannot tell which repository ${label} is in. Write it as owner/repo#12.`,
  );
}

/** Every pull request that a text names. It throws rather than leave one out. */
function pullsNamed(store: Store, todo: Item, text: string): GitHubRef[] {
  const refs = findGitHubRefs(text);
  const rest = refs.reduceRight((left, { start, end }) => `${left.slice(0, start)} ${left.slice(end)}`, text);
  const named = [...refs, ...(rest.match(LABEL) ?? []).map((label) => resolveLabel(store, todo, label))];
  if (named.length === 0) throw new AppError('bad-input', 'Give a GitHub link, or owner/repo#12.');
  return [...new Map(named.map((ref) => [keyOf(store, ref), ref])).values()];
}

export function addPulls(
  { store, run }: Context,
  { id, text }: CheckedInput<'todos.addPulls'>,
): Output<'todos.addPulls'> {
  const todo = needEditable(items.get(store, id), id);
  if (todo.type !== 'Workstream' && todo.type !== 'Issue')
    throw new AppError('bad-input', `${todo.id} is not a workstream or an issue.`);
  const had = new Set(keysOf(store, displayedRefs(todo)));
  const named = pullsNamed(store, todo, text);
  const added = named.filter((ref) => !had.has(keyOf(store, ref)));
  if (added.length > 0) {
    const work = todo.work ?? { goal: '', issue: null, pulls: [] };
    const pulls = added.map((ref) => ({ ref: ref.kind === null ? descriptionOf(ref, '') : refUrl(ref) }));
    run('items.update', { id: todo.id, work: { ...work, pulls: [...work.pulls, ...pulls] } });
  }
  return {
    added: added.map(refLabel),
    tracked: named.filter((ref) => had.has(keyOf(store, ref))).map(refLabel),
  };
}
