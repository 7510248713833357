export interface TrayCounts {
  /** Everything in Today, overdue items included. */
  today: number;
  overdue: number;
}

export interface TrayLook {
  /** A file in assets/tray. */
  icon: string;
  /** The text beside the icon, which only macOS shows. */
  title: string;
  summary: string;
}

export function trayLook({ today, overdue }: TrayCounts, platform: NodeJS.Platform): TrayLook {
  const summary =
    today === 0 ? 'Nothing for today' : `${today} for today${overdue > 0 ? `, ${overdue} overdue` : ''}`;
  if (platform === 'darwin') {
    return {
      icon: `${overdue > 0 ? 'overdue' : 'clear'}Template.png`,
      title: today > 0 ? `${today}` : '',
      summary,
    };
  }
  const icon = today === 0 ? 'clear' : `${overdue > 0 ? 'overdue' : 'due'}-${today > 9 ? 'many' : today}`;
  return { icon: `${icon}.png`, title: '', summary };
}
