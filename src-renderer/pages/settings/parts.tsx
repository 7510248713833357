import { useEffect, useRef, type ReactNode } from 'react';
import type { Settings } from '../../../src-shared/records/settings';
import { act } from '../../ui/act';
import { place } from '../../ui/place';
import { Problem } from '../../ui/states';

export const saveSettings = (changes: Partial<Settings>) => act('settings.update', changes);

/** Scrolls after a short delay, because the groups above are still loading and would push it down. */
const reveal = (group: HTMLElement | null) => void setTimeout(() => group?.scrollIntoView(), 100);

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
  name: string;
  help?: ReactNode;
  problem?: ReactNode;
  children?: ReactNode;
}

export function Setting({ name, help, problem, children }: SettingProps) {
  return (
    <div className="setting">
      <div className="grow">
        <div>{name}</div>
        {help && <div className="setting-help">{help}</div>}
      </div>
      {children}
      <Problem>{problem}</Problem>
    </div>
  );
}

export function Switch({
  on,
  onChange,
  ...setting
}: SettingProps & { on: boolean; onChange: (on: boolean) => unknown }) {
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
  const saving = useRef(0);

  // The field is not controlled by React, which would reset a half-typed time while the last key is being saved.
  function showStored() {
    if (input.current && saving.current === 0 && input.current.value !== value) input.current.value = value;
  }
  useEffect(showStored, [value]);

  async function save(time: string) {
    saving.current++;
    await onChange(time);
    saving.current--;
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
