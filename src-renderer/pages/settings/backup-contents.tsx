import { SearchX } from 'lucide-react';
import { useEffect, useState } from 'react';
import { LIMITS } from '../../../src-shared/limits';
import { BACKUP_ITEM_STATES, type BackupItem } from '../../../src-shared/records/backups';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { quote, showUndoable } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { ask, closeDialog, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { capitalise } from '../../ui/format';
import { Empty, Loading, Problem } from '../../ui/controls/states';
import { useAttempt } from '../../ui/controls/use-attempt';

/** Each search reads the whole backup, so it waits for a pause in typing. */
const TYPING_PAUSE_MS = 250;

const VERBS = { gone: 'Take', trashed: 'Take', changed: 'Take a copy' };

function BackupSheet({ id, date }: { id: number; date: string }) {
  const [typed, setTyped] = useState('');
  const [text, setText] = useState('');
  const { problem, attempt } = useAttempt();
  const query = useRead('backups.search', { id, text });
  const { items = [], total = 0 } = query.data ?? {};

  useEffect(() => {
    const timer = setTimeout(() => setText(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const take = (item: BackupItem) =>
    attempt(async () => {
      const { title, state } = await call('backups.take', { id, item: item.id });
      // The toast's Undo cannot be reached behind a dialog.
      closeDialog();
      showUndoable(`Recovered ${state === 'changed' ? 'a copy of ' : ''}${quote(title)}`);
    });

  return (
    <Sheet title={`Backup ${id}, of ${date}`} look="wide">
      <p className="muted">Taking an item adds it to what you have now. Nothing is overwritten.</p>
      <input
        className="field backup-search"
        aria-label="Search this backup"
        placeholder="Search this backup"
        maxLength={LIMITS.title}
        autoFocus
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className="backup-items">
        {!query.data && <Loading query={query} />}
        {query.data && total === 0 && (
          <Empty icon={SearchX} title={text.trim() ? 'Nothing matches' : 'This backup is empty'}>
            <p>{text.trim() ? 'Try fewer words, or another backup.' : 'Try another backup.'}</p>
          </Empty>
        )}
        {items.map((item) => (
          <div key={item.id} className="setting">
            <div className="grow">
              <div>{item.title}</div>
              <div className="setting-help">
                {[capitalise(item.kind), BACKUP_ITEM_STATES[item.state], item.excerpt]
                  .filter(Boolean)
                  .join(' · ')}
              </div>
            </div>
            {item.state !== 'same' && (
              <Button aria-label={`${VERBS[item.state]}: ${item.title}`} onClick={() => take(item)}>
                {VERBS[item.state]}
              </Button>
            )}
          </div>
        ))}
        {total > items.length && <p className="muted">{total - items.length} more. Search to find them.</p>}
      </div>
      <Problem>{problem}</Problem>
      <SheetButtons cancel="Close" />
    </Sheet>
  );
}

export const showBackup = (id: number, date: string) => ask(() => <BackupSheet id={id} date={date} />);
