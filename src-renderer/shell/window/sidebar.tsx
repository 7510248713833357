import { List, Plus, Search, type LucideIcon } from 'lucide-react';
import { useRead } from '../../api/queries';
import { newList } from '../../components/lists/new-list';
import { useWaitingCount } from '../../components/today/waiting-count';
import { Kbd } from '../../ui/keys';
import { goTo, listPage, place } from '../../ui/place';
import { PAGES } from './pages';
import { openPalette } from './palette';

function PageLink({
  name,
  title,
  icon: Icon,
  count,
}: {
  name: string;
  title: string;
  icon: LucideIcon;
  count?: number;
}) {
  const here = place.useValue().page === name;
  return (
    <button
      className="nav-item"
      title={title}
      aria-current={here ? 'page' : undefined}
      onClick={() => goTo(name)}
    >
      <Icon />
      <span className="grow clip">{title}</span>
      {count ? <span className="muted">{count.toLocaleString()}</span> : null}
    </button>
  );
}

export function Sidebar() {
  const counts: Record<string, number | undefined> = {
    ...useRead('today.counts', {}).data,
    approvals: useRead('proposals.count', {}).data,
    waiting: useWaitingCount(),
  };
  const lists = useRead('lists.all', {}).data;
  const links = (foot: boolean) =>
    PAGES.filter((page) => page.foot === foot).map(({ name, title, icon }) => (
      <PageLink key={name} name={name} title={title} icon={icon} count={counts[name]} />
    ));
  return (
    <nav className="sidebar" aria-label="Pages">
      <button className="nav-item nav-search" title="Search" onClick={() => void openPalette()}>
        <Search />
        <span className="grow">Search</span>
        <Kbd keys="Mod+k" />
      </button>
      <div className="sidebar-scroll">
        {links(false)}
        <h2>Lists</h2>
        {lists?.map(({ id, name, title, open }) => (
          <PageLink key={id} name={listPage(name)} title={title} icon={List} count={open} />
        ))}
        <button className="nav-item muted" title="New list" onClick={() => void newList()}>
          <Plus />
          <span className="grow">New list</span>
        </button>
      </div>
      {links(true)}
    </nav>
  );
}
