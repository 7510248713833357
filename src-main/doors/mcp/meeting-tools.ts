import { contract } from '../../../src-shared/contract';
import { meetingDayLines } from '../../../src-shared/rules/views/meetings';
import { tool, type Tool } from './tool';

export const meetingTools: Record<string, Tool> = {
  list_meetings: tool({
    description:
      'The meetings of a day (YYYY-MM-DD, today by default) in the user’s zone, and the free time left in their working hours. It reads Tend’s last copy of each calendar, which covers a week back and five weeks ahead.',
    effect: 'reads',
    input: contract['calendar.day'].input(),
    run: async (input, { call }) => {
      const data = await call('calendar.day', input);
      return { lines: meetingDayLines([data], await call('clock.now', {})), data };
    },
  }),
};
