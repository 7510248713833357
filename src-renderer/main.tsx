import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { loadBasics, queryClient } from './api/queries';
import './styles/base.css';
import './styles/controls.css';
import './styles/overlays.css';
import { Boundary } from './ui/boundary';
import { DialogHost } from './ui/dialogs';
import { place } from './window/place';
import { TODAY_ROWS } from './today/today-rows';
import { prefetchRows } from './ui/paged-rows';

// Listening starts before the surface loads, so that a notification clicked meanwhile still arrives.
window.tend.onEvent((event) => event.type === 'go' && place.set(event.place));

/** Loaded late also so that their styles come after the base ones. */
async function loadSurface() {
  const surface = new URLSearchParams(location.search).get('surface');
  if (surface === 'today')
    return (await Promise.all([import('./popover/popover'), prefetchRows(TODAY_ROWS)]))[0].Popover;
  if (surface === 'add') return (await import('./quick-add/quick-add')).QuickAdd;
  return import('./window/main-window').then((module) => module.MainWindow);
}

const [Surface] = await Promise.all([loadSurface(), loadBasics()]);

createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={queryClient}>
    <Boundary>
      <Surface />
      <DialogHost />
    </Boundary>
  </QueryClientProvider>,
);
