import { Hash, Plus } from 'lucide-react';
import { useState } from 'react';
import { findTags } from '../../../src-shared/language/capture/labels';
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
  change: (draft: Draft) => void;
}

/**
 * Completes the `#word` before the caret. Tab accepts a suggestion. Enter does so only once the arrows have chosen
 * one, so that a line such as “post in #general” is added as it was typed.
 */
export function useLabelSuggestions({ draft, labels, change }: Line, caret: number | null) {
  const [chosen, setChosen] = useState({ text: '', at: 0 });
  const { text } = draft;
  const tag = findTags(text, draft.plain).find(({ end }) => end === caret);
  if (!tag || labels.some((label) => isSameLabel(label, tag.word))) return null;

  const accept = (label: string) => () => {
    const completed = `${text.slice(0, tag.start)}#${tagOf(label)}${text.slice(tag.end) || ' '}`;
    change({ ...retype(draft, completed), labels: [...(draft.labels ?? []), label] });
  };
  const canBeTyped = (label: string) => findTags(`#${tagOf(label)}`).length > 0;
  const options: Option[] = [
    ...labels
      .filter((label) => foldLetters(tagOf(label)).startsWith(foldLetters(tag.word)) && canBeTyped(label))
      .slice(0, MOST_SUGGESTIONS)
      .map((label) => ({ label, icon: Hash, run: accept(label) })),
    { label: `New label “${tag.word}”`, icon: Plus, run: accept(tag.word) },
  ];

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
  return { question: { words: 'Press Tab for a label', options }, active, keys };
}
