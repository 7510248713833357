import { useState } from 'react';
import type { Area } from '../../components/today/today-rows';
import { Select } from '../../ui/controls/select';

const STORAGE_KEY = 'today:area';
const AREAS = { '': 'Work and life', work: 'Work only', life: 'Life only' };

/** The area that Today is narrowed to, which lasts across restarts. */
export function useArea() {
  const [stored, setStored] = useState(() => localStorage.getItem(STORAGE_KEY));
  const area: Area | undefined = stored === 'work' || stored === 'life' ? stored : undefined;
  function setArea(chosen: Area | '') {
    localStorage.setItem(STORAGE_KEY, chosen);
    setStored(chosen);
  }
  return [area, setArea] as const;
}

export function AreaChoice({
  area,
  onChange,
}: {
  area: Area | undefined;
  onChange: (area: Area | '') => void;
}) {
  return <Select<Area | ''> label="Show in Today" value={area ?? ''} options={AREAS} onChange={onChange} />;
}
