import { Download, Redo2, Undo2 } from 'lucide-react';
import { redo, undo } from '../api/act';
import { chooseImport } from '../import/import-dialog';
import { askSearch } from '../items/search-picker';
import { Kbd } from '../ui/keys';
import type { Choice } from '../ui/picker';
import { PAGES } from './pages';
import { goTo, goToItem } from './place';

type Command = Choice<() => unknown>;

/** Searches every record, and offers the window's commands among the results. */
export async function openPalette(): Promise<void> {
  const commands: Command[] = [
    ...PAGES.map(({ name, title, icon, keys }) => ({
      label: `Go to ${title}`,
      icon,
      aside: keys && <Kbd keys={keys} />,
      value: () => goTo(name),
    })),
    { label: 'Import…', icon: Download, value: () => chooseImport('file') },
    { label: 'Undo', icon: Undo2, aside: <Kbd keys="Mod+z" />, value: () => undo() },
    { label: 'Redo', icon: Redo2, aside: <Kbd keys="Mod+Shift+z" />, value: redo },
  ];
  const picked = await askSearch({ title: 'Search', others: commands });
  if (typeof picked === 'function') picked();
  else if (picked) goToItem(picked);
}
