import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Output } from '../../../src-shared/contract';
import { messageOf } from '../../../src-shared/errors';
import { replaceMarkdownLinks } from '../../../src-shared/text/links';
import { isMailFile } from '../../../src-shared/text/mail';
import { plural } from '../../../src-shared/text';
import { fullDue } from '../../../src-shared/time/date-words';
import { call, desktop } from '../../api/bridge';
import { showUndoable } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { ask, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { Progress } from '../../ui/controls/progress';
import { Problem } from '../../ui/controls/states';
import { addMailFile, linkMailFile } from '../mail/files';
import { describeAdded, describeBriefly } from './describe-added';
import './import.css';

const WARNINGS_SHOWN = 200;

function Preview(report: Output<'import.preview'>) {
  const { format, added, skipped, warnings, sample } = report;
  const unlisted = added + skipped - sample.length;
  const hasDates = sample.some(({ due }) => due);
  const hasPriorities = sample.some(({ priority }) => priority);
  return (
    <>
      <p>
        Format: {format}.{' '}
        {added === 0 ? 'There is nothing new to add.' : `This adds ${describeAdded(report)}.`}{' '}
        {skipped > 0 && `${plural(skipped, 'item')} already here will be skipped.`}
      </p>
      {sample.length > 0 && (
        <ul className="import-rows" tabIndex={0} aria-label="What was read">
          {sample.map(({ id, kind, title, labels, note, priority, due }, at) => (
            <li key={at} data-kind={kind}>
              <span className="muted import-id">
                {kind === 'list item' ? '' : kind === 'list' ? 'List' : (id ?? kind)}
              </span>
              <span className="grow clip">{replaceMarkdownLinks(title)}</span>
              {labels.length > 0 && (
                <span className="muted clip import-labels">
                  {labels.map((label) => `#${label}`).join(' ')}
                </span>
              )}
              <span className="muted clip import-note" title={note ?? undefined}>
                {note}
              </span>
              {hasDates && <span className="import-due">{due && fullDue(due)}</span>}
              {hasPriorities && <span className="import-priority">{priority}</span>}
            </li>
          ))}
          {unlisted > 0 && <li className="muted">… and {plural(unlisted, 'more item')}</li>}
        </ul>
      )}
      {warnings.length > 0 && (
        <ul className="import-warnings selectable" tabIndex={0} aria-label="Warnings">
          {warnings.slice(0, WARNINGS_SHOWN).map((warning, at) => (
            <li key={at}>{warning}</li>
          ))}
          {warnings.length > WARNINGS_SHOWN && (
            <li>“tend import” lists the other {warnings.length - WARNINGS_SHOWN}.</li>
          )}
        </ul>
      )}
    </>
  );
}

function ImportSheet({ path, onDone }: { path: string; onDone: () => void }) {
  // The query is static, because otherwise the import's own changes would make it read the file again.
  const preview = useQuery({
    queryKey: ['import.preview', path],
    queryFn: () => call('import.preview', { path }),
    staleTime: 'static',
    gcTime: 0,
  });
  const [running, setRunning] = useState(false);
  const [failure, setFailure] = useState<unknown>(null);
  const error = failure ?? preview.error;

  async function run() {
    setRunning(true);
    try {
      showUndoable(`Imported ${describeBriefly(await call('import.run', { path }))}`);
      onDone();
    } catch (thrown) {
      setFailure(thrown);
      setRunning(false);
    }
  }

  return (
    <Sheet title="Import" look="wide">
      <p className="muted selectable">{path}</p>
      {preview.data && <Preview {...preview.data} />}
      {(running || preview.isPending) && (
        <Progress task="import.run" label={running ? 'Importing…' : 'Reading…'} />
      )}
      <Problem>{error ? messageOf(error) : null}</Problem>
      <SheetButtons cancel={preview.data?.added && !running ? 'Cancel' : 'Close'}>
        {preview.data && preview.data.added > 0 && (
          <Button look="primary" autoFocus disabled={running} onClick={() => void run()}>
            Import {describeBriefly(preview.data)}
          </Button>
        )}
      </SheetButtons>
    </Sheet>
  );
}

export const importFrom = (path: string) =>
  isMailFile(path) ? addMailFile(path) : ask((answer) => <ImportSheet path={path} onDone={answer} />);

/** Each file or folder gets its own preview, in turn. An e-mail is linked to the item that it was dropped on. */
export async function importDropped(files: File[], itemId?: string): Promise<void> {
  for (const path of files.map((file) => window.tend.pathOf(file)))
    await (itemId && isMailFile(path) ? linkMailFile(itemId, path) : importFrom(path));
}

export async function chooseImport(kind: 'file' | 'folder'): Promise<void> {
  const path = await desktop('choosePath', kind);
  if (path) await importFrom(path);
}
