import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Settings } from '../../../src-shared/records/settings';
import { rereadsFinished } from '../../api/queries';
import { act } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { forgetFormDraft, useHasFormDraft } from '../../ui/controls/form-draft';
import { goTo, place } from '../../ui/place';
import { Problem } from '../../ui/controls/states';

export const saveSettings = (changes: Partial<Settings>) => act('settings.update', changes);

/** Scrolls after a short delay, because the groups above are still loading and would push it down. */
const reveal = (group: HTMLElement | null) =>
  void setTimeout(() => group?.scrollIntoView({ block: 'nearest' }), 100);

export function Group({ title, children }: { title: string; children: ReactNode }) {
  const isAsked = place.useValue().id === title;
  return (
    <section ref={isAsked ? reveal : undefined} className="settings-group" aria-label={title}>
      <h2>{title}</h2>
      <div>{children}</div>
    </section>
  );
}

interface SettingProps {
  name: ReactNode;
  help?: ReactNode;
  problem?: ReactNode;
  /** Takes the row's whole width, under the rest. */
  below?: ReactNode;
  children?: ReactNode;
}

export function Setting({ name, help, problem, below, children }: SettingProps) {
  return (
    <div className="setting">
      <div className="grow">
        <div>{name}</div>
        {help && <div className="setting-help">{help}</div>}
      </div>
      {children && <div className="setting-controls">{children}</div>}
      {below}
      <Problem>{problem}</Problem>
    </div>
  );
}

interface OfferProps {
  group: string;
  /** What connecting would do for the user. */
  gain: string;
  /** The form that connects. */
  children: ReactNode;
}

/**
 * One line about a service that is not set up. Its form shows once the user asks for it, here or by a link, and
 * while a draft under the group's name holds something.
 */
export function Offer({ group, gain, children }: OfferProps) {
  const isAsked = place.useValue().id === group;
  const isOpen = useHasFormDraft(group) || isAsked;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const section = button.current?.closest('section');
    if (isAsked) section?.querySelector<HTMLElement>('input:placeholder-shown')?.focus();
  }, [isAsked]);
  function cancel() {
    forgetFormDraft(group);
    goTo('settings', 'Connections');
  }
  return (
    <>
      <Setting name={gain}>
        <Button
          ref={button}
          aria-label={isOpen ? `Cancel connecting ${group}` : `Connect ${group}`}
          aria-expanded={isOpen}
          onClick={isOpen ? cancel : () => goTo('settings', group)}
        >
          {isOpen ? 'Cancel' : 'Connect…'}
        </Button>
      </Setting>
      {isOpen && children}
    </>
  );
}

/** A button that cannot be pressed again while its work runs. */
export function WorkButton({
  run,
  busyLabel,
  children,
}: {
  run: () => Promise<unknown>;
  busyLabel?: string;
  children: string;
}) {
  const [busy, setBusy] = useState(false);
  function start() {
    setBusy(true);
    void run().finally(() => setBusy(false));
  }
  return (
    <Button disabled={busy} onClick={start}>
      {(busy && busyLabel) || children}
    </Button>
  );
}

export function Switch({
  on,
  onChange,
  ...setting
}: SettingProps & { name: string; on: boolean; onChange: (on: boolean) => unknown }) {
  return (
    <Setting {...setting}>
      {setting.children}
      <button
        type="button"
        role="switch"
        className="switch"
        aria-label={setting.name}
        aria-checked={on}
        onClick={() => void onChange(!on)}
      />
    </Setting>
  );
}

export function TimeField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (time: string) => unknown;
}) {
  const input = useRef<HTMLInputElement>(null);
  const [saving, setSaving] = useState(0);

  // The field is not controlled by React, which would reset a half-typed time while the last key is being saved.
  function showStored() {
    if (input.current && saving === 0 && input.current.value !== value) input.current.value = value;
  }
  useEffect(showStored, [value, saving]);

  async function save(time: string) {
    setSaving((count) => count + 1);
    await onChange(time);
    await rereadsFinished();
    setSaving((count) => count - 1);
  }

  return (
    <input
      ref={input}
      onBlur={showStored}
      type="time"
      className="field"
      aria-label={label}
      defaultValue={value}
      onChange={({ target }) => target.value && void save(target.value)}
    />
  );
}
