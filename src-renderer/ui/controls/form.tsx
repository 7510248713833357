import { useState, type ReactNode, type SubmitEvent } from 'react';
import { messageOf } from '../../../src-shared/errors';
import { showError } from '../act';
import { Button } from './buttons';
import { ask, Sheet, SheetButtons } from './dialogs';
import { isField } from '../keyboard/keys';
import { Problem } from './states';

interface FieldProps {
  name: string;
  label: string;
  help?: string;
  placeholder?: string;
  defaultValue?: string;
  value?: string;
  onChange?: (event: { target: { value: string } }) => void;
  type?: 'password';
  multiline?: boolean;
  required?: boolean;
  autoFocus?: boolean;
}

export function FormField({ label, help, multiline, type, ...props }: FieldProps) {
  return (
    <label className="form-field">
      <span>{label}</span>
      {multiline ? (
        <textarea className="field" rows={4} {...props} />
      ) : (
        <input
          className="field"
          type={type}
          // Typing replaces a suggested value.
          onFocus={({ target }) => props.autoFocus && target.value === props.defaultValue && target.select()}
          {...props}
        />
      )}
      {help && <small className="muted">{help}</small>}
    </label>
  );
}

interface FormProps<T> {
  title: string;
  verb: string;
  fields: ReactNode;
  submit: (values: Record<string, string | undefined>) => Promise<T>;
}

function FormSheet<T>({
  title,
  verb,
  fields,
  submit,
  onDone,
}: FormProps<T> & { onDone: (result: T) => void }) {
  const [failure, setFailure] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);

  function send(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    setBusy(true);
    submit(Object.fromEntries(new FormData(form)) as Record<string, string>)
      .then(onDone, (error: unknown) => {
        setFailure(messageOf(error));
        // What was typed needs correcting, so the keyboard goes back to a field.
        if (!isField(document.activeElement)) form.querySelector<HTMLElement>('input, textarea')?.focus();
      })
      .finally(() => setBusy(false));
  }

  return (
    <Sheet title={title}>
      <form onSubmit={send}>
        {fields}
        <Problem>{failure}</Problem>
        <SheetButtons cancel={busy ? 'Close' : 'Cancel'}>
          <Button type="submit" look="primary" disabled={busy}>
            {busy ? 'Working…' : verb}
          </Button>
        </SheetButtons>
      </form>
    </Sheet>
  );
}

/**
 * A dialog that stays open, with everything typed, until `submit` succeeds. Closing it cannot stop work that has
 * begun, so the result is still awaited, and a failure is then shown as a toast.
 */
export async function askForm<T>(form: FormProps<T>): Promise<T | undefined> {
  let working: Promise<T> | undefined;
  const submit: typeof form.submit = (values) => {
    working = form.submit(values);
    return working.catch((error: unknown) => {
      // Out of focus, the dialog may be closed before anyone has read the failure in it.
      if (document.hasFocus()) working = undefined;
      throw error;
    });
  };
  await ask<T>((answer) => <FormSheet {...form} submit={submit} onDone={answer} />);
  return working?.catch(showError);
}

export function FormSelect({
  label,
  options,
  ...props
}: Pick<FieldProps, 'name' | 'label' | 'defaultValue'> & { options: readonly string[] }) {
  return (
    <label className="form-field">
      <span>{label}</span>
      <select className="field" {...props}>
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  );
}
