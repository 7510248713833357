import { RefreshCw } from 'lucide-react';
import { useNow } from '../../api/queries';
import { IconButton } from '../../ui/controls/buttons';
import { freshness, useGitHub } from './freshness';
import { refreshGitHub } from './refresh';

/** For a page's header: how old GitHub's data is, and the way to renew it. */
export function GitHubTools() {
  const github = useGitHub();
  const now = useNow();
  if (!github) return null;
  return (
    <>
      {!github.problem && <span className="page-aside">{freshness(github, now)}</span>}
      <IconButton
        icon={RefreshCw}
        label="Refresh from GitHub"
        disabled={github.busy}
        onClick={() => void refreshGitHub()}
      />
    </>
  );
}
