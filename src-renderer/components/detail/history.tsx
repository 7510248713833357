import { ChevronRight, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { useNow, useRead } from '../../api/queries';
import { undo } from '../../ui/act';
import { detailsOf, directionOf, whoMade } from '../../ui/actors';
import { Button, IconButton } from '../../ui/controls/buttons';
import { ago } from '../../../src-shared/time/ago';

const AT_FIRST = 4;
const AT_MOST = 999;

export function ItemHistory({ id }: { id: string }) {
  const now = useNow();
  const [unfolded, unfold] = useState<string | null>(null);
  const shown = unfolded === id ? AT_MOST : AT_FIRST;
  const entries = useRead('history.list', { subject: id, limit: shown + 1 }).data ?? [];
  if (entries.length === 0) return null;
  return (
    <details className="detail-section detail-fold">
      <summary>
        <ChevronRight /> History
      </summary>
      {entries.slice(0, shown).map((entry) => (
        <div key={entry.id} className="history-entry">
          <p className="detail-note grow">
            {directionOf(entry)}
            {entry.action.replace(/ (?:of|to|for)$/, '')}
            <span className="muted">
              {[whoMade(entry), ago(entry.at, now), ...detailsOf(entry)].join(' · ')}
            </span>
          </p>
          {!entry.undone && entry.direction !== 'undo' && entry.whole && (
            <IconButton icon={Undo2} label={`Undo: ${entry.action}`} onClick={() => void undo(entry.id)} />
          )}
        </div>
      ))}
      {entries.length > shown && shown === AT_FIRST && (
        <Button look="quiet" onClick={() => unfold(id)}>
          Show earlier changes
        </Button>
      )}
    </details>
  );
}
