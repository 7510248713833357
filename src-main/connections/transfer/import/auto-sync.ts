import { AppError } from '../../../../src-shared/errors';
import type { Bundle } from '../../../formats/common/bundle';
import { findMainFile, openInputFile } from '../../../formats/common/input-file';
import { isObject, parseJson } from '../../../formats/common/json';

const SWITCH = 'config/auto-sync.json';

/** Notes on the bundle that the board in this folder closes nothing without approval. */
export async function readAutoSync(folder: string, bundle: Bundle): Promise<void> {
  const file = await findMainFile(folder, [SWITCH]).catch(() => folder);
  if (file === folder) return;
  try {
    const config = parseJson(await openInputFile(file));
    if (isObject(config) && config.autoSync === false) bundle.approvalMode = true;
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    bundle.warnings.push(`The sweep’s mode was left as it is. ${error.message}`);
  }
}
