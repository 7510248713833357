// “About you” is a short page of facts that the user agreed to keep. It is stored as a setting.
import { findPersonalFact } from '../../../src-shared/language/lists/personal-fact';
import type { Proposal } from '../../../src-shared/records/proposals';
import { foldLetters } from '../../../src-shared/text/fold';
import type { Context, Feature } from '../../kernel/core/feature';
import { digest } from '../../platform/digest';
import { commandOf, offer } from '../../features/proposals/offer';
import { listItems } from '../../kernel/records/lists';
import { pendingFor } from '../../kernel/records/proposals';
import { readSettings } from '../../kernel/records/settings';
import type { Store } from '../../kernel/store/store';

const proposalKey = (fact: string) => `fact:${digest(fact.toLowerCase())}`;

const spelling = (text: string) =>
  foldLetters(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** It takes a whole line or sentence, because “I love tea parties” does not say “I love tea”. */
const isRemembered = (store: Store, fact: string) =>
  readSettings(store)
    .aboutYou.split('\n')
    .flatMap((line) => [line, ...line.split(/[.!?;]\s/)])
    .some((said) => spelling(said) === spelling(fact));

/** Proposes to keep a fact under About you. Returns the proposal only when it is new. */
export function offerFact(context: Context, fact: string, { byModel = false } = {}): Proposal | null {
  if (isRemembered(context.store, fact)) return null;
  return offer(context, {
    source: 'habit',
    verb: 'change',
    key: proposalKey(fact),
    title: `Remember “${fact}”`,
    why: `${byModel ? 'The model found this' : 'You said so'} in a list item. Assistants can read what Tend remembers`,
    byModel,
    command: commandOf('aboutYou.add', { fact }),
  });
}

function noticeFacts(context: Context): void {
  const { store, actor } = context;
  if (actor !== 'user' || store.entry.command !== 'lists.add') return;
  for (const id of listItems.touched(store)) {
    const fact = findPersonalFact(listItems.need(store, id).text);
    if (fact) offerFact(context, fact);
  }
}

function proposedFor({ store }: Context, { text }: { text: string }) {
  const fact = findPersonalFact(text);
  const proposal = fact && pendingFor(store, proposalKey(fact));
  return proposal ? { id: proposal.id, title: proposal.title } : null;
}

export const aboutYouFeature = {
  afterWrite: noticeFacts,
  handlers: {
    'aboutYou.get': ({ store }) => ({ text: readSettings(store).aboutYou }),
    'aboutYou.proposed': proposedFor,
    'aboutYou.save': ({ run }, { text }) => ({ text: run('settings.update', { aboutYou: text }).aboutYou }),
    'aboutYou.add': ({ store, run }, { fact }) => {
      const text = readSettings(store).aboutYou;
      if (isRemembered(store, fact)) return { text };
      return run('aboutYou.save', { text: `${text.trimEnd()}\n- ${fact}`.trimStart() });
    },
  },
} satisfies Feature;
