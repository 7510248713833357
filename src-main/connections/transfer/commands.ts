import type { fileContract } from '../../../src-shared/contract/files';
import { isMailFile } from '../../../src-shared/text/mail';
import type { Feature, Handlers } from '../../kernel/core/feature';

const importer = (path: string) => (isMailFile(path) ? import('./import/eml') : import('./import/pipeline'));

const handlers: Handlers<typeof fileContract> = {
  'import.suggest': async ({ core }) => (await import('./import/suggest')).suggestFolder(core.env),
  'import.preview': async (context, { path }) => (await importer(path)).previewImport(context, path),
  'import.run': async (context, { path }) => (await importer(path)).runImport(context, path),
  'export.json': async (context, { path }) => (await import('./export/json')).exportJson(context, path),
};

export const transferFeature = {
  handlers,
  longRunning: { 'import.preview': true, 'import.run': true, 'export.json': true },
} satisfies Feature;
