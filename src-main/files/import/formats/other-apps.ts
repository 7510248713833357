import type { Format } from '../bundle';
import { icalendar } from './icalendar';
import { taskwarrior } from './taskwarrior';
import { todoTxt } from './todo-txt';
import { todoist } from './todoist';

/** todo.txt is the loosest, so it goes last. */
export const OTHER_APPS: Format[] = [taskwarrior, icalendar, todoist, todoTxt];
