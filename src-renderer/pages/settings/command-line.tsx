import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { CommandOnPath } from '../../../src-shared/bridge';
import { messageOf } from '../../../src-shared/errors';
import { desktop } from '../../api/bridge';
import { Button } from '../../ui/controls/buttons';
import { Group, Setting } from './parts';

function helpFor({ file, state, folderToAdd }: CommandOnPath): string {
  if (state === 'absent') return `Use Tend from a terminal. This writes a small script to ${file}.`;
  if (state === 'outdated') return `${file} was written by another copy or version of Tend.`;
  const advice = folderToAdd ? `If your shell does not find it, add ${folderToAdd} to your PATH.` : '';
  return `Installed as ${file}. Try “tend --help”. ${advice}`;
}

/** Only the packaged app shows this. */
export function CommandLine() {
  const { data: command, refetch } = useQuery({
    queryKey: ['commandOnPath'],
    queryFn: () => desktop('commandOnPath'),
  });
  const [problem, setProblem] = useState<string | null>(null);
  if (!command) return null;

  async function set(wanted: boolean): Promise<void> {
    setProblem(await desktop('setCommandOnPath', wanted).then(() => null, messageOf));
    await refetch();
  }

  const verb = { absent: 'Install', outdated: 'Update', installed: 'Remove' }[command.state];
  return (
    <Group title="Command line">
      <Setting
        name="The tend command"
        help={<span className="selectable">{helpFor(command)}</span>}
        problem={problem}
      >
        <Button onClick={() => void set(command.state !== 'installed')}>{verb}</Button>
      </Setting>
    </Group>
  );
}
