import { handToApp } from './client';

async function main(args: string[]): Promise<void> {
  process.exitCode = (await handToApp(args)) ?? (await (await import('./run-here')).runHere(args));
}

void main(process.argv.slice(2));
