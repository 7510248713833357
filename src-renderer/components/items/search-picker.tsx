import { BookCheck, List } from 'lucide-react';
import { useState } from 'react';
import { messageOf } from '../../../src-shared/errors';
import { replaceMarkdownLinks } from '../../../src-shared/text/links';
import type { SearchHit } from '../../../src-shared/rules/views';
import { fullDue } from '../../../src-shared/time/date-words';
import { useRead } from '../../api/queries';
import { ask } from '../../ui/controls/dialogs';
import { matching, Picker, type Choice } from '../../ui/controls/picker';
import { KIND_ICONS } from './kinds';

const ICONS = { ...KIND_ICONS, 'list-item': List };

function asideOf({ kind, id, list, closed, trashed, logged, guessed }: SearchHit): string {
  const inTrash = trashed ?? (kind === 'reminder' && closed && !logged);
  return [
    guessed && 'Close match',
    inTrash && 'In Trash',
    logged ? `Logbook · ${fullDue(logged)}` : (list ?? id),
  ]
    .filter(Boolean)
    .join(' · ');
}

interface SearchOptions<Other> {
  title: string;
  only?: SearchHit['kind'];
  /** Whether to find what is in Trash too. */
  trash?: boolean;
  /** Offered above the records, when their words match. */
  others?: Choice<Other>[];
  /** More of those are still being read. */
  othersAreStale?: boolean;
}

export function SearchPicker<Other>({
  title,
  only,
  trash = false,
  others = [],
  othersAreStale = false,
  onPick,
}: SearchOptions<Other> & { onPick: (value: SearchHit | Other) => void }) {
  const [text, setText] = useState('');
  const search = useRead('items.searchAndCount', { text, limit: 30, only, trash, guess: true });
  const hits = (search.data?.hits ?? []).map((hit) => ({
    label: replaceMarkdownLinks(hit.title),
    value: hit,
    aside: asideOf(hit),
    icon: hit.logged ? BookCheck : ICONS[hit.kind],
    faded: hit.closed || hit.trashed,
  }));
  const offered = matching(others, text);
  const more = (search.data?.total ?? 0) - hits.length;
  const nothing = search.error
    ? messageOf(search.error)
    : text.trim()
      ? `Nothing matches “${text}”.`
      : 'Type a few words, or an id.';
  return (
    <Picker<SearchHit | Other>
      title={title}
      placeholder={title}
      text={text}
      onText={setText}
      choices={[...offered, ...hits]}
      nothing={nothing}
      note={more > 0 ? `${more} more. Type another word to narrow them.` : undefined}
      stale={othersAreStale || (offered.length === 0 && search.isPlaceholderData)}
      onPick={onPick}
    />
  );
}

export const askSearch = (options: SearchOptions<never>) =>
  ask<SearchHit>((answer) => <SearchPicker {...options} onPick={answer} />);
