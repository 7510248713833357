import type { Format } from '../bundle';

export const OTHER_APPS: Format[] = [];
