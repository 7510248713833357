import {
  Archive,
  Bell,
  BookCheck,
  CalendarDays,
  CircleCheck,
  History,
  Hourglass,
  Inbox,
  Settings,
  Stamp,
  Sun,
  Trash2,
} from 'lucide-react';
import { PAGE_NAMES } from '../../../src-shared/pages';
import { ActivityPage } from '../../pages/activity/activity-page';
import { ApprovalsPage } from '../../pages/approvals/approvals-page';
import { InboxPage } from '../../pages/inbox/inbox-page';
import { SomedayPage } from '../../pages/overview/someday-page';
import { LogbookPage } from '../../pages/logbook/logbook-page';
import { UpcomingPage } from '../../pages/overview/upcoming-page';
import { WaitingPage } from '../../pages/overview/waiting-page';
import { RemindersPage } from '../../pages/reminders/reminders-page';
import { SettingsPage } from '../../pages/settings/settings-page';
import { TodayPage } from '../../pages/today/today-page';
import { TodosPage } from '../../pages/todos/todos-page';
import { TrashPage } from '../../pages/trash/trash-page';

const LOOKS = {
  today: { icon: Sun, Page: TodayPage },
  inbox: { icon: Inbox, Page: InboxPage },
  approvals: { icon: Stamp, Page: ApprovalsPage },
  todos: { icon: CircleCheck, Page: TodosPage },
  reminders: { icon: Bell, Page: RemindersPage },
  upcoming: { icon: CalendarDays, Page: UpcomingPage },
  waiting: { icon: Hourglass, Page: WaitingPage },
  someday: { icon: Archive, Page: SomedayPage },
  logbook: { icon: BookCheck, Page: LogbookPage },
  activity: { icon: History, Page: ActivityPage },
  trash: { icon: Trash2, Page: TrashPage },
  settings: { icon: Settings, Page: SettingsPage },
};

export const PAGES = PAGE_NAMES.map((page) => ({ foot: false, ...page, ...LOOKS[page.name] }));
