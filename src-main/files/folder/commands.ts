import type { Core } from '../../core/core';
import type { Feature } from '../../core/feature';

export const folderFeature = (_core: Core): Feature => ({ handlers: {} });
