import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/controls/buttons';
import { Problem } from '../../ui/controls/states';
import { useAttempt } from '../../ui/controls/use-attempt';
import { showToast } from '../../ui/toast';

interface Props {
  service: string;
  /** Resolves to a warning, or null. Without a token, it takes one from elsewhere. */
  connect: (token: string | undefined, keeping: 'keychain' | 'memory') => Promise<string | null>;
  /** The words on the button that connects without a pasted token, if there is such a way. */
  withoutToken?: string;
  /** The words of the field, when what it takes is not a token. */
  secret?: { label: string; placeholder: string };
  children?: ReactNode;
}

export function TokenForm({ service, connect, withoutToken, secret, children }: Props) {
  const [token, setToken] = useState('');
  const [tried, setTried] = useState<string>();
  const { busy, problem, lacksKeychain, attempt } = useAttempt();
  const tryToken = (given: string | undefined, keeping: 'keychain' | 'memory' = 'keychain') =>
    attempt(async () => {
      setTried(given);
      const warning = await connect(given, keeping);
      setToken('');
      setTried(undefined);
      showToast({ text: warning ?? `Connected to ${service}`, error: warning !== null });
    });

  return (
    <form
      className="setting"
      onSubmit={(event) => {
        event.preventDefault();
        tryToken(token);
      }}
    >
      {children}
      <input
        className="field grow"
        type="password"
        autoComplete="off"
        aria-label={secret?.label ?? `${service} token`}
        placeholder={secret?.placeholder ?? 'Paste a token'}
        value={token}
        onChange={(event) => setToken(event.target.value)}
      />
      <Button type="submit" look="primary" disabled={busy || token === ''}>
        {busy ? 'Checking…' : 'Connect'}
      </Button>
      {withoutToken && (
        <Button disabled={busy} onClick={() => tryToken(undefined)}>
          {withoutToken}
        </Button>
      )}
      <Problem>{problem}</Problem>
      {lacksKeychain && <Button onClick={() => tryToken(tried, 'memory')}>Keep it until Tend quits</Button>}
    </form>
  );
}
