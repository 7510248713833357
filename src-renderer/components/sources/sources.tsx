import { Bookmark, GitPullRequest, Mail, ScanSearch, type LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { SOURCES, type SourceName } from '../../../src-shared/sources';
import { useRead } from '../../api/queries';
import { Button } from '../../ui/controls/buttons';
import type { Command } from '../../ui/keyboard/commands';
import { choiceOf, choose } from '../../ui/controls/picker';
import { GitHubProblem, useGitHub } from '../github/freshness';
import { scanGitHub } from '../github/scan';
import { GitHubTools } from '../github/tools';
import { MailProblem, scanMail } from '../mail/scan';
import { importFromSlack } from '../slack/import';
import { SlackProblem } from '../slack/problem';

/** What the window shows of an outside service, apart from its group in Settings. */
interface SourceView {
  Problem: ComponentType;
  /** Its entries in the palette and, once it is connected, behind a page's Scan button. */
  commands: Command[];
  /** Its step on the welcome page. */
  welcome: { icon: LucideIcon; title: string; text: string };
}

export const SOURCE_VIEWS: Record<SourceName, SourceView> = {
  github: {
    Problem: GitHubProblem,
    commands: [{ label: 'Scan GitHub', icon: ScanSearch, run: scanGitHub }],
    welcome: {
      icon: GitPullRequest,
      title: 'Follow GitHub',
      text: 'Todos keep up with their pull requests, issues and reviews.',
    },
  },
  slack: {
    Problem: SlackProblem,
    commands: [{ label: 'Import saved Slack messages', icon: Bookmark, run: importFromSlack }],
    welcome: {
      icon: Bookmark,
      title: 'Save it in Slack',
      text: 'Messages that you save become todos, once you approve them.',
    },
  },
  mail: {
    Problem: MailProblem,
    commands: [{ label: 'Scan flagged mail', icon: Mail, run: scanMail }],
    welcome: {
      icon: Mail,
      title: 'Flag it in your mail',
      text: 'Flagged messages become reminders, once you approve them.',
    },
  },
};

/** For a page's header. With several services connected, its Scan button asks which. */
export function SourceTools() {
  const connected: Record<SourceName, unknown> = {
    github: useGitHub(),
    slack: useRead('slack.status', {}).data?.account,
    mail: useRead('mail.status', {}).data?.account,
  };
  const names = (Object.keys(connected) as SourceName[]).filter((name) => connected[name]);
  const scans = names.flatMap((name) => SOURCE_VIEWS[name].commands);
  const only = names.length === 1 ? names[0] : undefined;

  async function scan() {
    const run = only ? scans[0]?.run : await choose('Scan what?', scans.map(choiceOf));
    await run?.();
  }

  return (
    <>
      <GitHubTools />
      {scans.length > 0 && (
        <Button look="quiet" onClick={() => void scan()}>
          {only ? `Scan ${SOURCES[only].title}` : 'Scan…'}
        </Button>
      )}
    </>
  );
}

export const SourceProblems = () =>
  Object.entries(SOURCE_VIEWS).map(([name, { Problem }]) => <Problem key={name} />);
