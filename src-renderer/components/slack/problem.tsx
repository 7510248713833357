import { useRead } from '../../api/queries';
import { Problem } from '../../ui/controls/states';

export function SlackProblem() {
  const status = useRead('slack.status', {}).data;
  return <Problem>{status?.account && !status.importing && status.problem}</Problem>;
}
