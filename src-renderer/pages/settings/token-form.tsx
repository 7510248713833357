import { useState, type ReactNode } from 'react';
import { AppError, messageOf } from '../../../src-shared/errors';
import { Button } from '../../ui/controls/buttons';
import { Problem } from '../../ui/controls/states';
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
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ error: unknown; token: string | undefined } | null>(null);

  async function attempt(given: string | undefined, keeping: 'keychain' | 'memory' = 'keychain') {
    setBusy(true);
    setFailure(null);
    try {
      const warning = await connect(given, keeping);
      setToken('');
      showToast({ text: warning ?? `Connected to ${service}`, error: warning !== null });
    } catch (error) {
      setFailure({ error, token: given });
    }
    setBusy(false);
  }

  return (
    <form
      className="setting"
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(token);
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
        <Button disabled={busy} onClick={() => void attempt(undefined)}>
          {withoutToken}
        </Button>
      )}
      <Problem>{failure && messageOf(failure.error)}</Problem>
      {failure?.error instanceof AppError && failure.error.code === 'needs-answer' && (
        <Button onClick={() => void attempt(failure.token, 'memory')}>Keep it until Tend quits</Button>
      )}
    </form>
  );
}
