import { ExternalLink, Play, X } from 'lucide-react';
import { myMoves } from '../../../src-shared/rules/move';
import type { ItemView } from '../../../src-shared/rules/views';
import type { WorkstreamPull } from '../../../src-shared/rules/workstream-pulls';
import { isListed, ownActionsOn, PullMark, removePull, statusWords } from '../../components/detail/pulls';
import { performStep } from '../../components/github/next-action';
import { WithFailingJobs } from '../../components/github/pull-facts';
import { Hint } from '../../components/items/item-row';
import { openLink } from '../../ui/act';
import type { Command } from '../../ui/keyboard/commands';
import { RowText } from '../../ui/list/row-text';
import { showDetail } from '../../ui/place';

export function pullCommands(workstream: ItemView, entry: WorkstreamPull): Command[] {
  const { url } = entry;
  const remove = () => {
    showDetail();
    return removePull(workstream, entry);
  };
  return [
    ...ownActionsOn(entry).map((action, at) => ({
      label: `${action.verb}…`,
      icon: Play,
      keys: at === 0 ? ['g'] : [],
      run: () => performStep(workstream.id, action),
    })),
    ...(url ? [{ label: 'Open link', icon: ExternalLink, keys: ['o'], run: () => openLink(url) }] : []),
    ...(isListed(workstream, entry)
      ? [{ label: 'Remove from the workstream', icon: X, keys: ['Delete', 'Backspace'], run: remove }]
      : []),
  ];
}

/** It has no tick, because only GitHub can say that a pull request is merged. */
export function PullLine({ workstream, entry }: { workstream: ItemView; entry: WorkstreamPull }) {
  const { ref, title, url, state, pull } = entry;
  const move = myMoves(workstream).find((each) => each.url === url);
  return (
    <>
      <PullMark entry={entry} />
      <Hint hint={move?.verb ?? null} />
      <RowText
        faded={state !== 'open'}
        facts={[
          title && ref,
          <WithFailingJobs key="state" text={move?.what ?? statusWords(entry)} pull={pull ?? undefined} />,
        ]}
      >
        <span dir="auto">{title || ref}</span>
      </RowText>
    </>
  );
}
