import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { loadClockAndStatus, queryClient } from './api/queries';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/overlays.css';
import { TODAY_ROWS } from './components/today/today-rows';
import { Boundary } from './ui/controls/boundary';
import { DialogHost } from './ui/controls/dialogs';
import { prefetchRows } from './ui/list/paged-rows';
import { place } from './ui/place';

// Listening starts before the surface loads, so that a notification clicked meanwhile still arrives.
window.tend.onEvent((event) => event.type === 'go' && place.set(event.place));

/** Each window loads only its own code. This also puts its styles after the base styles. */
async function loadSurface() {
  const surface = new URLSearchParams(location.search).get('surface');
  if (surface === 'today')
    return (await Promise.all([import('./shell/popover/popover'), prefetchRows(TODAY_ROWS)]))[0].Popover;
  if (surface === 'add') return (await import('./shell/quick-add/quick-add')).QuickAdd;
  return import('./shell/window/main-window').then((module) => module.MainWindow);
}

const [Surface] = await Promise.all([loadSurface(), loadClockAndStatus()]);

createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={queryClient}>
    <Boundary>
      <Surface />
      <DialogHost />
    </Boundary>
  </QueryClientProvider>,
);
