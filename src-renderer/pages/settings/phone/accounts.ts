// What each kind of phone and account can do, and what the user has to do for it.
import { rememberedSignal } from '../../../api/signal';

export const PHONES = ['iPhone', 'Android'] as const;
export type Phone = (typeof PHONES)[number];

export interface PhoneAccount {
  /** What its CalDAV server can take from Tend. */
  carries: 'tasks' | 'alarms' | null;
  /** What cannot work with it. */
  limit?: string;
  url?: string;
  urlExample?: string;
  passwordHelp?: string;
  mailServer?: string;
  onlyOn?: Phone;
}

export const ACCOUNTS = {
  iCloud: {
    carries: 'alarms',
    limit: 'Apple lets no other program into iCloud’s Reminders, so you cannot tick items on the phone.',
    url: 'https://caldav.icloud.com/',
    passwordHelp: 'Make an app-specific password in your Apple Account, under Sign-In and Security.',
    mailServer: 'imap.mail.me.com',
    onlyOn: 'iPhone',
  },
  Google: {
    carries: null,
    limit:
      'Tend cannot reach Google Tasks or Google Calendar, so nothing will ring or be ticked on the phone. That needs a CalDAV account, such as Fastmail or Nextcloud.',
    mailServer: 'imap.gmail.com',
  },
  Fastmail: {
    carries: 'tasks',
    url: 'https://caldav.fastmail.com/',
    passwordHelp: 'Make an app password with CalDAV access in Fastmail’s settings.',
    mailServer: 'imap.fastmail.com',
  },
  Nextcloud: {
    carries: 'tasks',
    urlExample: 'https://cloud.example.com/remote.php/dav',
    passwordHelp: 'Make an app password in Nextcloud’s settings, under Security.',
  },
  'Other CalDAV': { carries: 'tasks' },
} satisfies Record<string, PhoneAccount>;

export type AccountName = keyof typeof ACCOUNTS;

export const accountsFor = (phone: Phone): AccountName[] =>
  Object.entries<PhoneAccount>(ACCOUNTS).flatMap(([name, { onlyOn = phone }]) =>
    onlyOn === phone ? (name as AccountName) : [],
  );

export const answers = rememberedSignal<{ phone: Phone | null; account: AccountName | null }>('phone', {
  phone: null,
  account: null,
});

export const TASK_STEPS: Record<Phone, string[]> = {
  iPhone: [
    'In Settings, open Reminders’ accounts, and choose Add Account › Other › Add CalDAV Account.',
    'Give the same server and user, and an app password. The server must use HTTPS.',
    'Turn on Reminders for that account. Tend’s lists then show in the Reminders app.',
  ],
  Android: [
    'Install Tasks.org, and allow its notifications and alarms.',
    'In its settings, choose Add account › CalDAV. This needs its subscription.',
    'Give the same server and user, and an app password.',
  ],
};

export const ALARM_STEPS = [
  'In the phone’s calendar app, show the calendar that you chose.',
  'Keep that calendar’s alerts on, and allow the app’s notifications.',
];
