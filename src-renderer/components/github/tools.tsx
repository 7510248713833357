import { RefreshCw } from 'lucide-react';
import { useNow } from '../../api/queries';
import { IconButton } from '../../ui/controls/buttons';
import { freshness, useGitHub } from './freshness';
import { refreshGitHub } from './refresh';

/** Its tooltip says how old GitHub's data is. */
export function RefreshButton() {
  const github = useGitHub();
  const now = useNow();
  if (!github) return null;
  return (
    <IconButton
      icon={RefreshCw}
      label="Refresh from GitHub"
      title={`Refresh. ${freshness(github, now)}`}
      disabled={github.busy}
      onClick={() => void refreshGitHub()}
    />
  );
}

/** For a page's header: how old GitHub's data is, and the way to renew it. */
export function GitHubTools() {
  const github = useGitHub();
  const now = useNow();
  if (!github) return null;
  return (
    <>
      {!github.problem && <span className="page-aside">{freshness(github, now)}</span>}
      <RefreshButton />
    </>
  );
}
