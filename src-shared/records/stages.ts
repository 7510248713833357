export const STAGES = ['brainstorm', 'plan', 'execute', 'draft-pr'] as const;

/** How far the user has taken an issue. */
export type Stage = (typeof STAGES)[number];

export const STAGE_NAMES: Record<Stage, string> = {
  brainstorm: 'Brainstorm',
  plan: 'Plan',
  execute: 'Execute',
  'draft-pr': 'Draft PR',
};

/** The next step of an issue that has no pull request yet. */
export const STAGE_STEPS: Record<Stage, string> = {
  brainstorm: 'Brainstorm ways to solve it',
  plan: 'Write the plan',
  execute: 'Carry out the plan',
  'draft-pr': 'Push the branch and open a draft pull request',
};
