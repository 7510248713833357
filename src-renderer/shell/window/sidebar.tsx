import { Layers, List, Plus, Search, UserRound } from 'lucide-react';
import { useRead } from '../../api/queries';
import { newList } from '../../components/lists/new-list';
import { useWaitingCount } from '../../components/today/waiting-count';
import { newWorkstream } from '../../components/workstreams/create';
import { choose } from '../../ui/controls/picker';
import { Kbd } from '../../ui/keyboard/keys';
import { goTo, place } from '../../ui/place';
import { listLinks, viewLinks, workstreamLinks, type PageLinkProps } from './own-pages';
import { PAGES } from './pages';
import { usePagesInUse } from './pages-in-use';
import { openPalette } from './palette';

const bringIntoView = (link: HTMLElement | null) => void link?.scrollIntoView({ block: 'nearest' });

function PageLink({ name, title, icon: Icon, count }: PageLinkProps) {
  const here = place.useValue().page === name;
  return (
    <button
      ref={here ? bringIntoView : undefined}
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

function LinkGroup({ title, links }: { title: string; links: PageLinkProps[] }) {
  if (links.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      {links.map((link) => (
        <PageLink key={link.name} {...link} />
      ))}
    </>
  );
}

async function createSomething() {
  const create = await choose<() => Promise<void>>('New…', [
    {
      label: 'Workstream',
      synonyms: 'project',
      aside: 'A project with steps',
      icon: Layers,
      value: newWorkstream,
    },
    { label: 'List', aside: 'Films, books, groceries', icon: List, value: newList },
  ]);
  await create?.();
}

export function Sidebar() {
  const counts: Record<string, number | undefined> = {
    today: useRead('today.counts', {}).data?.today,
    inbox: useRead('inbox.list', { limit: 0 }).data?.total,
    approvals: useRead('proposals.count', {}).data,
    waiting: useWaitingCount(),
  };
  const isInUse = usePagesInUse();
  const here = place.useValue().page;
  const lists = useRead('lists.all', {}).data ?? [];
  const workstreams = useRead('workstreams.list', {}).data ?? [];
  const filters = useRead('settings.get', {}).data?.savedFilters ?? [];
  const labels = useRead('labels.list', {}).data?.filter(({ open }) => open > 0) ?? [];
  const hasFacts = Boolean(useRead('aboutYou.get', {}).data?.text.trim());
  const links = (foot: boolean) =>
    PAGES.filter((page) => page.foot === foot && (page.name === here || isInUse(page.name))).map(
      ({ name, title, icon }) => (
        <PageLink key={name} name={name} title={title} icon={icon} count={counts[name]} />
      ),
    );
  return (
    <nav className="sidebar" aria-label="Pages">
      <button className="nav-item nav-search" title="Search" onClick={() => void openPalette()}>
        <Search />
        <span className="grow">Search</span>
        <Kbd keys="Mod+k" />
      </button>
      <div className="sidebar-scroll">
        {links(false)}
        <LinkGroup title="Workstreams" links={workstreamLinks(workstreams)} />
        <LinkGroup title="Views" links={viewLinks(filters, labels)} />
        <LinkGroup title="Lists" links={listLinks(lists)} />
        {lists.length === 0 && <div className="sidebar-gap" />}
        <button
          className="nav-item nav-new muted"
          title="New workstream or list"
          onClick={() => void createSomething()}
        >
          <Plus />
          <span className="grow">New…</span>
        </button>
        {hasFacts && (
          <>
            <div className="sidebar-gap" />
            <PageLink name="about-you" title="About you" icon={UserRound} />
          </>
        )}
      </div>
      <div className="sidebar-foot">{links(true)}</div>
    </nav>
  );
}
