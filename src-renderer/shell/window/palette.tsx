import { Settings } from 'lucide-react';
import { call } from '../../api/bridge';
import { askSearch } from '../../components/items/search-picker';
import { SOURCE_VIEWS } from '../../components/sources/sources';
import { SECTIONS } from '../../pages/settings/sections';
import { selectionCommands, type Command } from '../../ui/keyboard/commands';
import { choiceOf } from '../../ui/controls/picker';
import { goTo, goToItem } from '../../ui/place';
import { COMMANDS } from './commands';
import { listLinks, viewLinks, workstreamLinks } from './own-pages';
import { PAGES } from './pages';

/** Searches every record. Among the results are the selection's commands, and then the window's. */
export async function openPalette(): Promise<void> {
  const ownPages = [
    ...listLinks(await call('lists.all', {})),
    ...workstreamLinks(await call('workstreams.list', {})),
    ...viewLinks((await call('settings.get', {})).savedFilters, await call('labels.list', {})),
  ];
  const commands: Command[] = [
    ...selectionCommands(),
    ...PAGES.map(({ name, title, icon, keys }) => ({
      label: `Go to ${title}`,
      icon,
      keys: [keys],
      run: () => goTo(name),
    })),
    ...ownPages.map(({ name, title, synonyms, icon }) => ({
      label: `Go to ${title}`,
      synonyms,
      icon,
      run: () => goTo(name),
    })),
    ...Object.values<Command>(COMMANDS),
    ...Object.values(SOURCE_VIEWS).flatMap(({ commands }) => commands),
    ...Object.values(SECTIONS)
      .flatMap((groups) => Object.entries<string>(groups))
      .map(([group, words]) => ({
        label: `Settings: ${words}`,
        icon: Settings,
        run: () => goTo('settings', group),
      })),
  ];
  const picked = await askSearch({
    title: 'Search, or type a command',
    trash: true,
    others: commands.map(choiceOf),
  });
  // Waits two frames, so that the closing dialog has restored the focus before the command runs.
  if (typeof picked === 'function') requestAnimationFrame(() => requestAnimationFrame(picked));
  else if (picked) goToItem(picked);
}
