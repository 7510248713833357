import type { GitStatus } from '../../../src-shared/contract/folder';
import { plural } from '../../../src-shared/text';
import type { Moment } from '../../../src-shared/time/moment';
import { desktop } from '../../api/bridge';
import { useNow, useRead } from '../../api/queries';
import { PauseNotice } from '../../components/folder/folder-notice';
import { act, showError } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { ago } from '../../../src-shared/time/ago';
import { Group, Setting, Switch, WorkButton } from './parts';

async function choose(): Promise<void> {
  const path = await desktop('choosePath', 'folder').catch(showError);
  if (path) await act('folder.choose', { path });
}

const Retry = () => (
  <WorkButton run={() => act('folder.retry', {})} busyLabel="Retrying…">
    Retry
  </WorkButton>
);

function gitWords(git: GitStatus | null, now: Moment): string {
  if (git?.unpushed) return `${plural(git.unpushed, 'commit')} not pushed yet.`;
  if (git?.pushedAt) return `Last pushed ${ago(git.pushedAt, now)}.`;
  return 'One commit of lists/ for each change. Its message names no item.';
}

export function FolderSettings() {
  const now = useNow();
  const status = useRead('folder.status', {}).data;
  if (!status) return null;
  const { path, syncedAt, problem, remarks, paused, branch, git } = status;
  return (
    <Group title="Markdown folder">
      {path === null ? (
        <Setting
          name="Keep a folder"
          help="Your todos and lists as files, kept current. Tend takes in what is there, and your edits. A file that you wrote moves to done/ when its todo or list goes to Trash."
        >
          <Button onClick={() => void choose()}>Choose…</Button>
        </Setting>
      ) : (
        <>
          <Setting
            name={syncedAt ? `Last synced ${ago(syncedAt, now)}` : 'Not synced yet'}
            help={
              <span className="selectable">
                {path}
                {branch !== null && ` · branch ${branch}`}
              </span>
            }
            below={
              remarks.length > 0 && (
                <p className="problem selectable" data-look="warning">
                  {remarks.join(' ')}
                </p>
              )
            }
            problem={!paused && problem}
          >
            {problem && !paused && <Retry />}
            <Button onClick={() => void choose()}>Change…</Button>
            <Button onClick={() => void act('folder.choose', { path: null })}>Stop</Button>
          </Setting>
          {paused && (
            <div className="setting">
              <PauseNotice status={status} />
            </div>
          )}
          <Switch
            name="Commit and push lists with git"
            help={gitWords(git, now)}
            problem={git?.problem}
            on={git !== null}
            onChange={(on) => act('folder.git', { on })}
          >
            {git?.problem && <Retry />}
          </Switch>
        </>
      )}
    </Group>
  );
}
