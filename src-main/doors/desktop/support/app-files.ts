import { join } from 'node:path';
import { app } from 'electron';

export const assetFile = (...parts: string[]): string => join(app.getAppPath(), 'assets', ...parts);
export const builtFile = (...parts: string[]): string => join(app.getAppPath(), 'dist', ...parts);
