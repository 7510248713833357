import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge, PageEvent, Reply } from '../../../src-shared/bridge';
import { CHANNELS } from './support/channels';

const listeners = new Set<(event: PageEvent) => void>();
/** Events that arrive after the page has loaded but before it listens. Only the latest of each type is kept. */
const early = new Map<PageEvent['type'], PageEvent>();

function deliver(event: PageEvent): void {
  if (listeners.size === 0) early.set(event.type, event);
  for (const listener of [...listeners]) listener(event);
}

function deliverEarly(): void {
  const events = [...early.values()];
  early.clear();
  events.forEach(deliver);
}

ipcRenderer.on(CHANNELS.event, (_ipc, event: PageEvent) => {
  early.delete(event.type);
  deliver(event);
});

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(CHANNELS.call, name, input) as Promise<Reply>,
  desktop: (action, ...args) => ipcRenderer.invoke(CHANNELS.desktop, action, args) as Promise<Reply>,
  onEvent(listener) {
    listeners.add(listener);
    if (early.size > 0) setTimeout(deliverEarly);
    return () => void listeners.delete(listener);
  },
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('tend', bridge);
