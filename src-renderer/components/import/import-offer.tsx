import { useRead } from '../../api/queries';
import { Button } from '../../ui/controls/buttons';
import { chooseImport, importFrom } from './import-dialog';

/** Offers the folder that the user's assistant already keeps its TODO.md in, if there is one. */
export function ImportOffer() {
  const found = useRead('import.suggest', {}).data;
  return (
    <>
      {found && <p className="selectable">There is a TODO.md folder at {found.path}.</p>}
      <div className="empty-buttons">
        {found && (
          <Button look="primary" onClick={() => void importFrom(found.path)}>
            Preview its import
          </Button>
        )}
        <Button onClick={() => void chooseImport('file')}>Import a file…</Button>
        <Button onClick={() => void chooseImport('folder')}>Import a folder…</Button>
      </div>
    </>
  );
}
