import type { fileContract } from '../../src-shared/contract/files';
import type { Feature, Handlers } from '../core/feature';

const importer = () => import('./import/pipeline');

const handlers: Handlers<typeof fileContract> = {
  'import.suggest': async ({ core }) => (await import('./import/suggest')).suggestFolder(core.env),
  'import.preview': async (context, { path }) => (await importer()).previewImport(context, path),
  'import.run': async (context, { path }) => (await importer()).runImport(context, path),
  'export.json': async (context, { path }) => (await import('./export/json')).exportJson(context, path),
};

export const transferFeature = {
  handlers,
  longRunning: { 'import.preview': true, 'import.run': true, 'export.json': true },
} satisfies Feature;
