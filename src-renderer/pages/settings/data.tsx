import { AppError } from '../../../src-shared/errors';
import { plural } from '../../../src-shared/text';
import { call, desktop } from '../../api/bridge';
import { chooseImport } from '../../components/import/import-dialog';
import { act, showError } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { confirm } from '../../ui/controls/dialogs';
import { showToast } from '../../ui/toast';
import { Group, Setting } from './parts';

export async function exportJson(): Promise<void> {
  const path = await desktop('chooseSavePath', 'tend.json');
  if (!path) return;
  const { records } = await call('export.json', { path });
  showToast({ text: `Exported ${plural(records, 'record')} to ${path}` });
}

async function exportTo(path: string) {
  try {
    return await call('folder.export', { path });
  } catch (error) {
    if (!(error instanceof AppError) || error.code !== 'needs-answer') return showError(error);
    const agreed = await confirm({ title: 'Merge into this TODO.md?', body: error.message, verb: 'Merge' });
    return agreed ? act('folder.export', { path, merge: true }) : undefined;
  }
}

async function exportMarkdown(): Promise<void> {
  const path = await desktop('choosePath', 'folder').catch(showError);
  const written = path && (await exportTo(path));
  if (!written) return;
  const { files, keptAside } = written;
  const kept =
    keptAside.length > 0 ? `. Earlier text is kept in ${plural(keptAside.length, '.bak file')}` : '';
  showToast({ text: `Wrote ${plural(files, 'file')} to ${written.path}${kept}` });
}

export function Data() {
  return (
    <Group title="Import and export">
      <Setting
        name="Import"
        help="Things, Todoist, TickTick, Google Tasks, TaskPaper, TODO.md, Markdown lists, todo.txt, Taskwarrior, iCalendar, a reminder board or Tend’s own export. You see a preview first."
      >
        <Button onClick={() => void chooseImport('file')}>Choose a file…</Button>
        <Button onClick={() => void chooseImport('folder')}>Choose a folder…</Button>
      </Setting>
      <Setting
        name="Export as JSON"
        help="One file that Import reads back. It holds no tokens and no undo history."
      >
        <Button onClick={() => void exportJson().catch(showError)}>Export everything as JSON…</Button>
      </Setting>
      <Setting
        name="Export as Markdown"
        help="Writes TODO.md and your lists to a folder once, without following it."
      >
        <Button onClick={() => void exportMarkdown()}>Export…</Button>
      </Setting>
    </Group>
  );
}
