import { createHmac } from 'node:crypto';
import type { Header } from '../backup-file.js';

/** In a chunk's row, this and an object's name stand in place of a file. */
export const FILE_MARK = '@';

export interface StoredTable {
  /** The positions of the columns that may name a file. */
  fileColumns: number[];
  chunks: string[];
}

/** The encrypted object that says how to put a backup together. */
export interface Manifest {
  backup: string;
  header: Header;
  namingKey: string;
  /** In the order of the header's. */
  tables: StoredTable[];
}

/** A file is stored as it is, and text is compressed. */
export type Kind = 'file' | 'text';

export const keyedHash = (key: string, text: string): string =>
  createHmac('sha256', key).update(text).digest('hex');

/** Keyed, so that whoever has the store cannot test it for a file that they know. */
export const objectName = (namingKey: string, kind: Kind, sha256: string): string =>
  keyedHash(namingKey, `${kind} ${sha256}`).slice(0, 32);

export const endOfKey = (recipient: string): string => recipient.slice(-8);
