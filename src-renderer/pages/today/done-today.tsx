import { Check } from 'lucide-react';
import type { Output } from '../../../src-shared/contract';
import { useRead } from '../../api/queries';
import type { Area } from '../../components/today/today-rows';
import { ask, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { goToItem } from '../../ui/place';

async function showFinished({ total, rows }: Output<'today.finished'>) {
  const chosen = await ask<(typeof rows)[number]>((open) => (
    <Sheet title="Finished today">
      {rows.map((item) => (
        <button key={item.id} className="today-choice" onClick={() => open(item)}>
          <Check />
          <span className="clip" dir="auto">
            {item.title}
          </span>
        </button>
      ))}
      {total > rows.length && <p className="muted">and {total - rows.length} more</p>}
      <SheetButtons cancel="Close" />
    </Sheet>
  ));
  if (chosen) goToItem({ kind: chosen.kind, id: chosen.id });
}

/** The part of Today's subtitle that counts what was finished, and opens the list of it. */
export function DoneToday({ area }: { area: Area | undefined }) {
  const finished = useRead('today.finished', { area }).data;
  if (!finished?.total) return null;
  return (
    <>
      {' · '}
      <button className="today-link" aria-haspopup="dialog" onClick={() => void showFinished(finished)}>
        {finished.total} done
      </button>
    </>
  );
}
