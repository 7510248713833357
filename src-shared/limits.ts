/** Far above real use. Past one of these, input is refused rather than cut. */
export const LIMITS = {
  title: 10_000,
  notes: 1_000_000,
  checklist: 5_000,
  labels: 200,
  batch: 100_000,
  proposedAtOnce: 500,
  pastedLines: 500,
  nesting: 100,
  fileBytes: 200 * 1024 * 1024,
  calendarBytes: 30 * 1024 * 1024,
  modelReplyBytes: 4 * 1024 * 1024,
  answerBytes: 64 * 1024 * 1024,
  meetings: 5_000,
  socketBytes: 16 * 1024 * 1024,
  mcpBytes: 8 * 1024 * 1024,
} as const;
