import { useEffectEvent, useLayoutEffect } from 'react';
import type { Bridge, DesktopActions, PageEvent, Reply } from '../../src-shared/bridge';
import type { CommandName, Input, Output } from '../../src-shared/contract';
import { AppError } from '../../src-shared/errors';

declare global {
  interface Window {
    tend: Bridge;
  }
}

function unwrap(reply: Reply): unknown {
  if (!reply.ok) throw new AppError(reply.error.code, reply.error.message);
  return reply.value;
}

export async function call<Name extends CommandName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  return unwrap(await window.tend.call(name, input)) as Output<Name>;
}

export async function desktop<Action extends keyof DesktopActions>(
  action: Action,
  ...args: Parameters<DesktopActions[Action]>
): Promise<ReturnType<DesktopActions[Action]>> {
  return unwrap(await window.tend.desktop(action, ...args)) as ReturnType<DesktopActions[Action]>;
}

export function usePageEvent<Type extends PageEvent['type']>(
  type: Type,
  listener: (event: Extract<PageEvent, { type: Type }>) => void,
): void {
  const heard = useEffectEvent((event: PageEvent) => {
    if (event.type === type) listener(event as Extract<PageEvent, { type: Type }>);
  });
  useLayoutEffect(() => window.tend.onEvent((event) => heard(event)), []);
}
