import { join } from 'node:path';
import { vi } from 'vitest';
import { root } from '../../scripts/lib/project.js';
import * as program from '../../src-main/platform/command-line-program';

const { commandLineProgram } = program;

/** In Vitest the core runs from source, so the command line that it starts for an agent is not beside it. */
export function useBuiltCommandLine() {
  const built = join(root, 'dist', 'main', 'cli.cjs');
  vi.spyOn(program, 'commandLineProgram').mockImplementation((_beside, env) =>
    commandLineProgram(built, env),
  );
}
