import { Settings } from 'lucide-react';
import type { SearchHit } from '../../../src-shared/rules/views';
import { useRead } from '../../api/queries';
import { SearchPicker } from '../../components/items/search-picker';
import { SOURCE_VIEWS } from '../../components/sources/sources';
import { SYNC_NOW } from '../../components/sync/sync-now';
import { SECTIONS } from '../../pages/settings/sections';
import { selectionCommands, type Command } from '../../ui/keyboard/commands';
import { ask } from '../../ui/controls/dialogs';
import { choiceOf, runChosen } from '../../ui/controls/picker';
import { goTo, goToItem } from '../../ui/place';
import { COMMANDS } from './commands';
import { listLinks, viewLinks, workstreamLinks } from './own-pages';
import { PAGES } from './pages';

type Picked = SearchHit | Command['run'];

function Palette({ forSelection, onPick }: { forSelection: Command[]; onPick: (picked: Picked) => void }) {
  const lists = useRead('lists.all', {});
  const hasSync = Boolean(useRead('sync.status', {}).data?.place);
  const workstreams = useRead('workstreams.list', {});
  const settings = useRead('settings.get', {});
  const labels = useRead('labels.list', {});
  const ownPages = [
    ...listLinks(lists.data ?? []),
    ...workstreamLinks(workstreams.data ?? []),
    ...viewLinks(settings.data?.savedFilters ?? [], labels.data ?? []),
  ];
  const commands: Command[] = [
    ...forSelection,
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
    ...(hasSync ? [SYNC_NOW] : []),
    ...Object.values(SECTIONS)
      .flatMap((groups) => Object.entries<string>(groups))
      .map(([group, words]) => ({
        label: `Settings: ${words}`,
        icon: Settings,
        run: () => goTo('settings', group),
      })),
  ];
  return (
    <SearchPicker
      title="Search, or type a command"
      trash
      others={commands.map(choiceOf)}
      othersAreStale={[lists, workstreams, settings, labels].some(({ isFetching }) => isFetching)}
      onPick={onPick}
    />
  );
}

/**
 * Searches every record. Among the results are the selection's commands, and then the window's. It opens
 * without waiting for anything, because the letters that follow would otherwise act on the list.
 */
export async function openPalette(): Promise<void> {
  const picked = await ask<Picked>((answer) => (
    <Palette forSelection={selectionCommands()} onPick={answer} />
  ));
  if (typeof picked === 'function') runChosen(picked);
  else if (picked) goToItem(picked);
}
