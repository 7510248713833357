import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { loadBasics, queryClient } from './api/queries';
import './styles/base.css';
import './styles/controls.css';
import { Boundary } from './ui/boundary';
import { DialogHost } from './ui/dialogs';
import { place } from './window/place';

// Listening starts before the surface loads, so that a notification clicked meanwhile still arrives.
window.tend.onEvent((event) => event.type === 'go' && place.set(event.place));

function loadSurface() {
  const surface = new URLSearchParams(location.search).get('surface');
  if (surface === 'today') return import('./popover/popover').then((module) => module.Popover);
  if (surface === 'add') return import('./quick-add/quick-add').then((module) => module.QuickAdd);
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
