/**
 * The index of Settings: each section with its groups, and for each group the words that people look for it by.
 * The `id` of a place in Settings is the name of a section or of a group.
 */
export const SECTIONS = {
  General: {
    'The app': 'hotkey, appearance, tray number, end of day, login',
    Notifications: 'notifications, quiet hours',
  },
  Connections: {
    GitHub: 'GitHub',
    Slack: 'Slack',
    Calendars: 'calendars, working hours',
    Mail: 'Mail',
    Model: 'language model',
  },
  Sync: { Sync: 'sync between computers' },
  Phone: { Phone: 'phone, iPhone, Android, CalDAV, capture by mail' },
  Rules: {
    'Reminder sweep': 'the sweep',
    'Priority guidelines': 'priority guidelines',
  },
  Tools: {
    'Work on it': 'editor, launchers, clones',
    Assistants: 'assistants, MCP, command line',
  },
  Data: {
    Backups: 'backups, restore',
    'Markdown folder': 'Markdown folder, git',
    'Import and export': 'import, export',
    Logbook: 'clear or turn off the Logbook',
  },
  Doctor: { Doctor: 'doctor, troubleshooting, test notification, version' },
};

export type Section = keyof typeof SECTIONS;

export const SECTION_NAMES = Object.keys(SECTIONS) as Section[];

export const sectionOf = (id = ''): Section =>
  SECTION_NAMES.find((name) => name === id || Object.hasOwn(SECTIONS[name], id)) ?? 'General';
