const PREFIX = /^\s*\[BLOCKED\]\s*/i;

export const isBlocked = (status: string): boolean => PREFIX.test(status);

export const withoutBlocked = (status: string): string => status.replace(PREFIX, '');

export const withBlocked = (status: string): string => `[BLOCKED] ${withoutBlocked(status)}`.trimEnd();
