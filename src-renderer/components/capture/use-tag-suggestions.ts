import { Hash, Layers, Plus } from 'lucide-react';
import { useState } from 'react';
import {
  findTags,
  slugOf,
  workstreamNamed,
  type NamedWorkstream,
} from '../../../src-shared/language/capture/filing';
import { foldLetters } from '../../../src-shared/text/fold';
import { isSameLabel, tagOf } from '../../../src-shared/text/labels';
import { retype, type Draft } from '../../ui/draft';
import type { KeyMap } from '../../ui/keyboard/keys';
import type { Option } from './question';

const MOST_SUGGESTIONS = 5;

interface Line {
  draft: Draft;
  /** The labels that exist, and those accepted for this line. */
  labels: string[];
  workstreams: NamedWorkstream[];
  change: (draft: Draft) => void;
}

/** Puts a tag in the place of what has been typed of it. `label` is the label that it stands for. */
type Accept = (tag: string, label?: string) => () => void;

const canBeTyped = (tag: string) => findTags(tag).length > 0;

function labelOptions(word: string, labels: string[], accept: Accept): Option[] {
  if (labels.some((label) => isSameLabel(label, word))) return [];
  const run = (label: string) => accept(`#${tagOf(label)}`, label);
  return [
    ...labels
      .filter(
        (label) => foldLetters(tagOf(label)).startsWith(foldLetters(word)) && canBeTyped(`#${tagOf(label)}`),
      )
      .slice(0, MOST_SUGGESTIONS)
      .map((label) => ({ label, icon: Hash, run: run(label) })),
    { label: `New label “${word}”`, icon: Plus, run: run(word) },
  ];
}

/** Any word of a title finds it. A workstream that its title does not single out is named by its id. */
function workstreamOptions(word: string, all: NamedWorkstream[], accept: Accept): Option[] {
  const named = workstreamNamed(word, all);
  // A title's first words name it already, and Tab still types the rest.
  return (named ? [named] : all)
    .filter(({ title }) => !named || foldLetters(slugOf(title)) !== foldLetters(word))
    .filter(({ title }) => `-${foldLetters(slugOf(title))}`.includes(`-${foldLetters(word)}`))
    .slice(0, MOST_SUGGESTIONS)
    .map(({ id, title }) => {
      const slug = slugOf(title);
      const isNamed = canBeTyped(`+${slug}`) && workstreamNamed(slug, all)?.id === id;
      return { label: title, aside: id, icon: Layers, run: accept(`+${isNamed ? slug : id}`) };
    });
}

/**
 * Completes the `#label` or `+workstream` before the caret. Tab accepts a suggestion. Enter does so only once the
 * arrows have chosen one, so that a line such as “post in #general” is added as it was typed.
 */
export function useTagSuggestions({ draft, labels, workstreams, change }: Line, caret: number | null) {
  const [chosen, setChosen] = useState({ text: '', at: 0 });
  const { text } = draft;
  const tag = findTags(text, draft.plain).find(({ end }) => end === caret);
  if (!tag) return null;

  const accept: Accept = (whole, label) => () => {
    const completed = `${text.slice(0, tag.start)}${whole}${text.slice(tag.end) || ' '}`;
    change({ ...retype(draft, completed), labels: [draft.labels ?? [], label ?? []].flat() });
  };
  const isLabel = tag.sign === '#';
  const options = isLabel
    ? labelOptions(tag.word, labels, accept)
    : workstreamOptions(tag.word, workstreams, accept);
  if (options.length === 0) return null;

  const hasChosen = chosen.text === text;
  const active = hasChosen ? chosen.at : 0;
  const step = (by: number) => () => setChosen({ text, at: (active + by + options.length) % options.length });
  const take = () => void options[active]?.run();
  const keys: KeyMap = {
    Tab: take,
    ArrowDown: step(1),
    ArrowUp: step(-1),
    ...(hasChosen && { Enter: take }),
  };
  return {
    question: { words: `Press Tab for a ${isLabel ? 'label' : 'workstream'}`, options },
    active,
    keys,
  };
}
