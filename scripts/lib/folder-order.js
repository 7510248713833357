// Every source folder, from the top down. A file may import from its own folder and from those listed
// after it, so no two folders can depend on each other. A new folder has to be given its place here.

const under = (parent, names) => names.split(' ').map((name) => `${parent}/${name}`);

const MAIN = [
  ...under('src-main/doors', 'cli cli/commands cli/support mcp'),
  ...under('src-main/doors', 'desktop desktop/windows desktop/tray'),
  ...under('src-main/doors', 'desktop/linux desktop/win32 desktop/support socket'),
  'src-main',
  'src-main/doctor',
  'src-main/capture',
  'src-main/brief',
  ...under(
    'src-main',
    'sources/calendar sources/mail sources/slack sources/github sources/github/api sources',
  ),
  ...under('src-main', 'mirror mirror/git mirror/versions'),
  ...under('src-main', 'transfer transfer/import transfer/export transfer/formats transfer/common'),
  'src-main/mail',
  ...under('src-main/markdown', 'marks todo-file detail lists table'),
  ...under('src-main', 'work board sweep sweep/rules sweep/rules/vocabulary habits history'),
  ...under('src-main', 'logbook organise overview backups'),
  ...under('src-main', 'planning todos waits proposals reminders lists items model settings'),
  'src-main/records',
  ...under('src-main', 'core store store/migrations'),
  ...under('src-main', 'platform/network platform platform/linux platform/win32'),
];

const RENDERER = [
  'src-renderer',
  ...under('src-renderer/shell', 'window popover quick-add'),
  ...under('src-renderer/pages', 'today approvals logbook organise overview todos reminders lists'),
  ...under('src-renderer/pages', 'activity trash settings welcome'),
  ...under('src-renderer/components', 'page detail items today suggestions capture lists'),
  ...under(
    'src-renderer/components',
    'work sources calendar github slack folder import mail sweep proposals',
  ),
  ...under('src-renderer', 'ui ui/styles api'),
];

const SHARED = [
  ...under('src-shared', 'contract doctor capture lists quick-add views todos records work time'),
  'src-shared',
];

/** The main process and the renderer both stand on src-shared, and neither imports the other. */
export const FOLDER_ORDERS = [
  [...MAIN, ...SHARED],
  [...RENDERER, ...SHARED],
];
