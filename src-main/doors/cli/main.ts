import { existsSync } from 'node:fs';
import { cacheCompiledCode } from '../../platform/compile-cache';
import { dataFolder } from '../../platform/environment';
import { handToApp } from './client';

async function runInThisProcess(args: string[]): Promise<number> {
  const home = dataFolder(process.env);
  // A command such as `tend parse` must not create the data folder.
  if (existsSync(home)) cacheCompiledCode(home);
  return (await import('./run-here')).runHere(args);
}

async function main(args: string[]): Promise<void> {
  process.exitCode = (await handToApp(args)) ?? (await runInThisProcess(args));
}

void main(process.argv.slice(2));
