import { ChevronRight, Heading } from 'lucide-react';
import { useState } from 'react';
import type { WorkstreamEntries } from '../../../src-shared/contract/organise';
import { PullPane } from '../../components/detail/pulls';
import type { OtherRows } from '../../components/items/other-rows';
import { showDetail } from '../../ui/place';
import { isMovable, type HeadingRow, type OwnRow, type Row } from './entries';
import { askForHeading, headingCommands, HeadingField, HeadingLine } from './headings';
import { pullCommands, PullLine } from './pull-row';

/** How the page draws, opens and acts on its headings, its pull requests and the fold above what is done. */
export function useEntryRows(
  { workstream, entries, done }: WorkstreamEntries,
  toggleDone: () => void,
): OtherRows<OwnRow> {
  const [renaming, setRenaming] = useState<string | null>(null);
  const commandsOf = (heading: HeadingRow) =>
    headingCommands(workstream.id, heading, () => setRenaming(heading.id));

  function render(row: OwnRow) {
    if (row.kind === 'pull') return <PullLine workstream={workstream} entry={row} />;
    if (row.kind === 'heading')
      return renaming === row.id ? (
        <HeadingField workstream={workstream.id} heading={row} onDone={() => setRenaming(null)} />
      ) : (
        <HeadingLine heading={row} commands={commandsOf(row)} />
      );
    return (
      <button className="done-fold grow" tabIndex={-1} aria-expanded={row.isOpen} onClick={toggleDone}>
        <ChevronRight /> {row.count.toLocaleString()} done
      </button>
    );
  }

  function commandsFor([row, another]: Row[]) {
    if (!row || another) return [];
    const addHeading = () => askForHeading(workstream.id, row.id);
    return [
      ...(row.kind === 'heading' ? commandsOf(row) : []),
      ...(row.kind === 'pull' ? pullCommands(workstream, row) : []),
      ...(isMovable(row)
        ? [{ label: 'Add a heading above…', icon: Heading, keys: ['h'], run: addHeading }]
        : []),
    ];
  }

  return {
    render,
    commandsFor,
    open: (row) => (row.kind === 'pull' ? showDetail(row.id) : row.kind === 'fold' && toggleDone()),
    paneFor: (id) => {
      const entry = [...entries, ...done].find((each) => each.id === id);
      return entry?.type === 'pull' && <PullPane key={id} item={workstream} entry={entry} />;
    },
  };
}
