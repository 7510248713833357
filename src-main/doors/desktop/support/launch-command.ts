// How the system can start this installation of Tend later.
import { app } from 'electron';
import { appImageFile } from '../../../platform/app-image';

export const launchProgram = (): string => appImageFile(process.env) ?? process.execPath;

export const launchArguments = (): string[] => [
  ...(app.isPackaged ? [] : [app.getAppPath()]),
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
