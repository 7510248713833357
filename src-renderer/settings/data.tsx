import { useDesktopStatus } from '../api/queries';
import { chooseImport } from '../import/import-dialog';
import { Button } from '../ui/buttons';
import { Group, Setting } from './parts';

export function Data() {
  const { dataFolder, version } = useDesktopStatus();
  return (
    <Group title="Your data">
      <Setting
        name="Import"
        help="A TODO.md with its detail files, or a reminder board. You see a preview first."
      >
        <Button onClick={() => void chooseImport('file')}>Choose a file…</Button>
        <Button onClick={() => void chooseImport('folder')}>Choose a folder…</Button>
      </Setting>
      <Setting
        name={`Tend ${version}`}
        help={<span className="selectable">Keeps everything in {dataFolder}</span>}
      />
    </Group>
  );
}
