import type { PlacedFile } from './place';

/** Which place to reach, and from where. */
export interface Location {
  address: string;
  /** Tend's data folder. */
  home: string;
  env: NodeJS.ProcessEnv;
  signal?: AbortSignal;
}

export interface NewFile {
  name: string;
  content: Buffer;
}

/** The encrypted files of a folder or a git remote. */
export interface Storage {
  /** What to call it in a message. */
  shown: string;
  /** What the user deletes to empty it. */
  container: string;
  /** Its key files and its files of changes. */
  files: PlacedFile[];
  /** Null if the file has gone since it was listed. */
  read(name: string): Promise<Buffer | null>;
  /** Makes it ready for its first file. */
  prepare(): Promise<void>;
  /** Nothing is removed unless everything was added. */
  write(added: NewFile[], removed: string[]): Promise<void>;
}
