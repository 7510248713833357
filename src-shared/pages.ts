/** The window's pages, for its sidebar and the application's menu. `foot` ones are listed at the sidebar's foot. */
export const PAGE_NAMES = [
  { name: 'today', title: 'Today', keys: 'Mod+1' },
  { name: 'inbox', title: 'Inbox', keys: 'Mod+Shift+n' },
  { name: 'approvals', title: 'Approvals', keys: 'Mod+2' },
  { name: 'upcoming', title: 'Upcoming', keys: 'Mod+3' },
  { name: 'waiting', title: 'Waiting', keys: 'Mod+4' },
  { name: 'todos', title: 'Todos', keys: 'Mod+5' },
  { name: 'reminders', title: 'Reminders', keys: 'Mod+6' },
  { name: 'someday', title: 'Someday', keys: 'Mod+Shift+s' },
  { name: 'logbook', title: 'Logbook', keys: 'Mod+7' },
  { name: 'activity', title: 'Activity', keys: 'Mod+8', foot: true },
  { name: 'trash', title: 'Trash', keys: 'Mod+9', foot: true },
  { name: 'settings', title: 'Settings', keys: 'Mod+,', foot: true },
] as const;

/** What the application's menu can have the window do. */
export type MenuCommand =
  | 'palette'
  | 'shortcuts'
  | 'welcome'
  | 'newWorkstream'
  | 'newList'
  | 'importFile'
  | 'exportJson'
  | 'refresh'
  | 'sweep'
  | 'copyStandup'
  | 'undo'
  | 'redo';
