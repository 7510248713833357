import type { ReactNode } from 'react';
import type { AccountStatus } from '../../../src-shared/records/accounts';
import type { SourceName } from '../../../src-shared/sources';
import { act } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { Warning } from '../../ui/controls/states';
import { Group, Offer, Setting } from './parts';

export const KEEPING = {
  keychain: 'is in the system keychain',
  memory: 'is kept until Tend quits',
  environment: 'comes from the environment',
};

interface Props {
  group: string;
  gain: string;
  status: { account: AccountStatus | null; problem: string | null };
  secret: 'token' | 'password';
  host?: string;
  source: SourceName;
  /** What is amiss with a secret that still works. The form then shows too, to take another. */
  warning?: string;
  /** The form that connects. */
  form: ReactNode;
  /** The settings of a connected service. */
  children: ReactNode;
}

/** A service's sign-in: an offer at first, then who is connected, and the form again if the secret stops working. */
export function Account({ group, gain, status, secret, host, source, warning, form, children }: Props) {
  const { account, problem } = status;
  if (!account) {
    return (
      <Group title={group}>
        <Offer group={group} gain={gain}>
          {form}
        </Offer>
      </Group>
    );
  }
  const { login, keeping, lost } = account;
  const canChange = keeping !== 'environment';
  const isRefused = problem?.includes(secret) === true;
  const who = [host && `to ${host}`, login && `as ${login}`].filter(Boolean).join(' ');
  const [name, help] = lost
    ? [`Connect again ${who}`, `The ${secret} was kept only until Tend quit.`]
    : [
        isRefused ? `The ${secret} needs attention` : `Connected ${who}`,
        `The ${secret} ${KEEPING[keeping]}.`,
      ];
  return (
    <Group title={group}>
      <Setting
        name={name}
        help={help}
        problem={!lost && problem}
        below={!lost && <Warning>{warning}</Warning>}
      >
        {canChange && (
          <Button onClick={() => void act('sources.disconnect', { source })}>
            {lost ? 'Forget' : 'Disconnect'}
          </Button>
        )}
      </Setting>
      {(lost || (canChange && (isRefused || warning))) && form}
      {!lost && children}
    </Group>
  );
}
