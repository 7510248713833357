import { plural } from '../../../src-shared/text';
import { call, desktop } from '../../api/bridge';
import { useDesktopStatus } from '../../api/queries';
import { chooseImport } from '../../components/import/import-dialog';
import { showError } from '../../ui/act';
import { Button } from '../../ui/buttons';
import { showToast } from '../../ui/toasts';
import { Group, Setting } from './parts';

export async function exportJson(): Promise<void> {
  const path = await desktop('chooseSavePath', 'tend.json');
  if (!path) return;
  const { records } = await call('export.json', { path });
  showToast({ text: `Exported ${plural(records, 'record')} to ${path}` });
}

export function Data() {
  const { dataFolder, version } = useDesktopStatus();
  return (
    <Group title="Your data">
      <Setting
        name="Import"
        help="TODO.md, a lists folder, a Markdown checklist, Todoist, todo.txt, Taskwarrior, iCalendar, a reminder board or Tend’s own export. You can also drop a file or folder on this window. You see a preview first."
      >
        <Button onClick={() => void chooseImport('file')}>Choose a file…</Button>
        <Button onClick={() => void chooseImport('folder')}>Choose a folder…</Button>
      </Setting>
      <Setting name="Export" help="One file that Import reads back. It holds no tokens and no undo history.">
        <Button onClick={() => void exportJson().catch(showError)}>Export everything as JSON…</Button>
      </Setting>
      <Setting
        name={`Tend ${version}`}
        help={<span className="selectable">Keeps everything in {dataFolder}</span>}
      />
    </Group>
  );
}
