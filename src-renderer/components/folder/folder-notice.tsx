import { CircleAlert, CirclePause } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FolderStatus } from '../../../src-shared/contract/folder';
import { useRead } from '../../api/queries';
import { act } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { confirm } from '../../ui/controls/dialogs';
import { goTo } from '../../ui/place';
import './folder-notice.css';

async function switchBranch(branch: string, commits: boolean): Promise<void> {
  const publishes = commits
    ? ' Your lists will be committed and pushed there, for anyone who can read it.'
    : '';
  const agreed = await confirm({
    title: `Keep the files on ${branch}?`,
    body: `Tend will take in what this branch holds, and write your todos and lists to it.${publishes}`,
    verb: 'Use this branch',
  });
  if (agreed) await act('folder.branch', { branch });
}

async function takeOver(): Promise<void> {
  const agreed = await confirm({
    title: 'Keep the folder on this computer?',
    body: 'Tend will take in what the files hold and write your todos and lists to them. Where it cannot tell which is newer, it asks in Approvals. The other Tend pauses, and keeps all that it has.',
    verb: 'Take over',
  });
  if (agreed) await act('folder.takeOver', {});
}

function WayOut({ status: { path, paused, git } }: { status: FolderStatus }) {
  const branch = paused?.branch;
  if (branch)
    return <Button onClick={() => void switchBranch(branch, git !== null)}>Use this branch…</Button>;
  if (paused?.reason === 'other-tend')
    return (
      <>
        <Button onClick={() => goTo('settings', 'Sync')}>Set up Sync</Button>
        <Button onClick={() => void takeOver()}>Take over…</Button>
      </>
    );
  if (paused?.reason !== 'empty') return null;
  return <Button onClick={() => void act('folder.choose', { path })}>Write the files again</Button>;
}

export function PauseNotice({ status, children }: { status: FolderStatus; children?: ReactNode }) {
  return (
    <div className="problem folder-notice" data-look="warning" role="status">
      <CirclePause />
      <span className="grow">
        <strong>The Markdown folder is paused.</strong> {status.paused?.why} Your changes are kept
        {status.paused?.reason !== 'other-tend' && ', and Tend resumes by itself'}.
      </span>
      <WayOut status={status} />
      {children}
    </div>
  );
}

/** Says above a page that the folder is paused, or holds a file that Tend leaves alone. */
export function FolderNotice() {
  const status = useRead('folder.status', {}).data;
  const settings = <Button onClick={() => goTo('settings', 'Markdown folder')}>Folder settings</Button>;
  if (status?.paused)
    return (
      <PauseNotice status={status}>
        {['away', 'other-tend'].includes(status.paused.reason) && settings}
      </PauseNotice>
    );
  if (!status?.problem) return null;
  return (
    <div className="problem folder-notice" data-look="warning" role="status">
      <CircleAlert />
      <span className="grow">{status.problem}</span>
    </div>
  );
}
