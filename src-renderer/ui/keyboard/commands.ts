import type { LucideIcon } from 'lucide-react';
import { useLayoutEffect } from 'react';
import { desktop } from '../../api/bridge';
import { showError } from '../act';
import type { KeyMap } from './keys';

/** Something that the user can do. Keys, the palette and menus are all made from these. */
export interface Command {
  label: string;
  /** Other words by which the palette finds it. */
  synonyms?: string;
  icon?: LucideIcon;
  /** The first is the one shown. */
  keys?: string[];
  /** It is a short way to something that menus offer already, so they leave it out. */
  keyOnly?: boolean;
  run: () => unknown;
}

export const forMenus = (commands: Command[]) => commands.filter(({ keyOnly }) => !keyOnly);

export const keyMapOf = (commands: Command[]): KeyMap =>
  Object.fromEntries(commands.flatMap(({ keys = [], run }) => keys.map((key) => [key, () => void run()])));

let current: Command[] = [];

/** What can be done to the selection, for the palette. */
export const selectionCommands = () => forMenus(current);

export function usePaletteCommands(commands: Command[]): void {
  useLayoutEffect(() => {
    current = commands;
    return () => void (current = []);
  });
}

/** The system's own context menu, at the pointer. */
export function showContextMenu(all: Command[]): void {
  const commands = forMenus(all);
  if (commands.length === 0) return;
  const entries = commands.map(({ label, keys }) => ({ label, keys: keys?.[0] }));
  desktop('contextMenu', entries).then((chosen) => commands[chosen ?? -1]?.run(), showError);
}
