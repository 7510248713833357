import { Bell, CircleCheck, History, Inbox, Settings, Sun, Trash2, type LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { ApprovalsPage } from '../approvals/approvals-page';
import { RemindersPage } from '../reminders/reminders-page';
import { SettingsPage } from '../settings/settings-page';
import { TodayPage } from '../today/today-page';
import { TodosPage } from '../todos/todos-page';
import { TrashPage } from '../trash/trash-page';
import { ActivityPage } from '../activity/activity-page';

export interface PageEntry {
  name: string;
  title: string;
  icon: LucideIcon;
  Page: ComponentType;
  keys?: string;
  /** Listed at the foot of the sidebar. */
  foot?: boolean;
}

export const PAGES: PageEntry[] = [
  { name: 'today', title: 'Today', icon: Sun, Page: TodayPage, keys: 'Mod+1' },
  { name: 'approvals', title: 'Approvals', icon: Inbox, Page: ApprovalsPage, keys: 'Mod+2' },
  { name: 'todos', title: 'Todos', icon: CircleCheck, Page: TodosPage, keys: 'Mod+3' },
  { name: 'reminders', title: 'Reminders', icon: Bell, Page: RemindersPage, keys: 'Mod+4' },
  { name: 'activity', title: 'Activity', icon: History, Page: ActivityPage, foot: true },
  { name: 'trash', title: 'Trash', icon: Trash2, Page: TrashPage, foot: true },
  { name: 'settings', title: 'Settings', icon: Settings, Page: SettingsPage, keys: 'Mod+,', foot: true },
];
