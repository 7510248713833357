// A title or a priority that Tend chose keeps up with GitHub, until the user changes it.
import type { Item } from '../../../src-shared/records';
import type { Facts } from '../../../src-shared/records/github';
import { defaultPriority } from '../../../src-shared/rules/guidelines';
import { subjectOf } from '../../../src-shared/rules/label';
import type { GitHubRef } from '../../../src-shared/text/github-ref';
import type { Context } from '../../kernel/core/feature';
import { defaultPriorityKey, snapshots, type DefaultPriority } from '../../kernel/records/github-cache';
import { items } from '../../kernel/records/items';
import { readSettings } from '../../kernel/records/settings';
import type { Store } from '../../kernel/store/store';
import { digest } from '../../platform/digest';
import { changedItems } from '../sources/changed-items';
import { keyOf } from './keys';
import { descriptionOf } from './links';

const provisionalKey = (store: Store, ref: GitHubRef) => `github.provisionalTitle:${keyOf(store, ref)}`;

/** Notes that a description, such as one taken from a Slack message, stands only until GitHub gives the title. */
export const markTitleProvisional = (store: Store, ref: GitHubRef, description: string): void =>
  store.remember(provisionalKey(store, ref), digest(description));

function takeTitle(store: Store, todo: Item, ref: GitHubRef, { title }: Facts): void {
  const provisional = store.recall<string>(provisionalKey(store, ref));
  if (provisional === undefined) return;
  store.remember(provisionalKey(store, ref), undefined);
  if (provisional === digest(todo.description))
    items.update(store, todo.id, { description: descriptionOf(ref, title) });
}

/** The guidelines give drafts one priority and other pull requests another. */
function followDraft(store: Store, todo: Item, facts: Facts): void {
  const key = defaultPriorityKey(todo);
  const before = store.recall<DefaultPriority>(key);
  if (!before) return;
  if (todo.type !== 'PR' || facts.kind !== 'pull' || todo.done) return store.remember(key, undefined);
  const kind = facts.draft ? 'Draft' : 'PR';
  if (kind === before.kind) return;
  const priority = defaultPriority(readSettings(store).guidelines, kind);
  const setByHand =
    todo.priorityByHand || (todo.ownPriority !== before.priority && todo.ownPriority !== priority);
  store.remember(key, setByHand ? undefined : ({ kind, priority } satisfies DefaultPriority));
  if (setByHand) return;
  store.because(facts.draft ? 'GitHub: Draft' : 'GitHub: Ready for review', () =>
    items.update(store, todo.id, { ownPriority: priority }),
  );
}

/** Runs after every write, and acts on the todos that a refresh has just changed. */
export function updateDefaults({ store }: Context): void {
  if (store.entry.command !== 'github.refresh') return;
  for (const todo of changedItems(store)) {
    const ref = subjectOf(todo);
    const facts = ref && snapshots.get(store, keyOf(store, ref))?.facts;
    if (!facts) continue;
    takeTitle(store, todo, ref, facts);
    followDraft(store, todo, facts);
  }
}
