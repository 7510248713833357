import { task } from './define';
import * as field from './fields';

export const briefContract = {
  /** Everything needed to do a todo's next step, as Markdown. Without GitHub, it gives what is cached and says so. */
  'work.brief': task<{ id: string; text: string }>()('anyone', field.oneId),
};
