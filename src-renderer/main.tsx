import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { loadBasics, queryClient } from './api/queries';
import './styles/base.css';
import './styles/controls.css';
import { Boundary } from './ui/boundary';
import { DialogHost } from './ui/dialogs';
import { place } from './window/place';
import { Popover } from './popover/popover';
import { QuickAdd } from './quick-add/quick-add';
import { TODAY_ROWS } from './today/today-rows';
import { prefetchRows } from './ui/paged-rows';

// Listening starts before the surface loads, so that a notification clicked meanwhile still arrives.
window.tend.onEvent((event) => event.type === 'go' && place.set(event.place));

async function loadSurface() {
  const surface = new URLSearchParams(location.search).get('surface');
  if (surface === 'today') return prefetchRows(TODAY_ROWS).then(() => Popover);
  if (surface === 'add') return QuickAdd;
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
