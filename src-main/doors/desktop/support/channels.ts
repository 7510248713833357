/** The IPC channels between the preload script and the main process. */
export const CHANNELS = { call: 'tend:call', desktop: 'tend:desktop', event: 'tend:event' } as const;
