import { Bookmark } from 'lucide-react';
import { useRead } from '../../api/queries';
import { IconButton } from '../../ui/buttons';
import { Problem } from '../../ui/states';
import { importFromSlack } from './import';

/** For a page's header, once Slack is connected. */
export function SlackTools() {
  const status = useRead('slack.status', {}).data;
  if (!status?.account) return null;
  return (
    <IconButton icon={Bookmark} label="Import saved Slack messages" onClick={() => void importFromSlack()} />
  );
}

export function SlackProblem() {
  const status = useRead('slack.status', {}).data;
  return <Problem>{status?.account && !status.importing && status.problem}</Problem>;
}
