/** A file of changes, as the place lists it. */
export interface PlacedFile {
  name: string;
  /** Null for a placeholder, whose content a cloud service has not downloaded. */
  bytes: number | null;
}

/** Why a file cannot be read. `incomplete` may pass by itself, and `foreign` was not made with the key. */
export type Unreadable = 'incomplete' | 'foreign';

/** A folder or a git remote, opened with its key. What it is given and what it gives back is not encrypted. */
export interface Place {
  /** The files of changes that it held when it was opened, with their conflict copies. */
  files: PlacedFile[];
  read(name: string): Promise<Buffer | Unreadable>;
  /** Adds a file for each content, under names that no other computer can choose, and then removes `outdated`. */
  write(contents: Buffer[], outdated: string[]): Promise<{ name: string; bytes: number }[]>;
}
