import { Bookmark, GitPullRequest, Mail, ScanSearch, type LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { SourceName } from '../../../src-shared/sources';
import type { Command } from '../../ui/commands';
import { GitHubProblem } from '../github/freshness';
import { scanGitHub } from '../github/scan';
import { GitHubTools } from '../github/tools';
import { MailProblem, MailTools, scanMail } from '../mail/scan';
import { importFromSlack } from '../slack/import';
import { SlackProblem, SlackTools } from '../slack/tools';

/** What the window shows of an outside service, apart from its group in Settings. */
interface SourceView {
  /** Buttons for a page's header, once it is connected. */
  Tools: ComponentType;
  Problem: ComponentType;
  /** Its entries in the palette. */
  commands: Command[];
  /** Its step on the welcome page. */
  welcome: { icon: LucideIcon; title: string; text: string };
}

export const SOURCE_VIEWS: Record<SourceName, SourceView> = {
  github: {
    Tools: GitHubTools,
    Problem: GitHubProblem,
    commands: [{ label: 'Scan GitHub', icon: ScanSearch, run: scanGitHub }],
    welcome: {
      icon: GitPullRequest,
      title: 'Follow GitHub',
      text: 'Todos keep up with their pull requests, issues and reviews.',
    },
  },
  slack: {
    Tools: SlackTools,
    Problem: SlackProblem,
    commands: [{ label: 'Import saved Slack messages', icon: Bookmark, run: importFromSlack }],
    welcome: {
      icon: Bookmark,
      title: 'Save it in Slack',
      text: 'Messages that you save become todos, once you approve them.',
    },
  },
  mail: {
    Tools: MailTools,
    Problem: MailProblem,
    commands: [{ label: 'Scan flagged mail', icon: Mail, run: scanMail }],
    welcome: {
      icon: Mail,
      title: 'Flag it in your mail',
      text: 'Flagged messages become reminders, once you approve them.',
    },
  },
};

export const SourceTools = () =>
  Object.entries(SOURCE_VIEWS).map(([name, { Tools }]) => <Tools key={name} />);

export const SourceProblems = () =>
  Object.entries(SOURCE_VIEWS).map(([name, { Problem }]) => <Problem key={name} />);
