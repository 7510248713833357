/** Whether a URL's host name means this computer, so that nothing sent to it crosses a network. */
export const isLoopback = (hostname: string): boolean =>
  /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
