import { Injectable, StreamableFile } from '@nestjs/common';
import { create as disposition } from 'content-disposition';
import { EntityManager } from 'typeorm';
import { Clock } from '../clock.js';
import { findRow } from '../database/editing.js';
import { sha256 } from '../hashing.js';
import { StoredFile } from './stored-file.entity.js';

export type NamedBytes = Pick<StoredFile, 'name' | 'mediaType' | 'bytes'>;

/** A PDF opens in the browser, and anything else is saved. */
export function asDownload({ name, mediaType, bytes }: NamedBytes) {
  const type = mediaType === 'application/pdf' ? 'inline' : 'attachment';
  return new StreamableFile(bytes, { type: mediaType, disposition: disposition(name, { type }) });
}

/** For a file whose sender chose its type. Only a real PDF opens in the browser. */
export function asUntrustedDownload({ name, bytes }: NamedBytes) {
  const isPdf = /\.pdf$/i.test(name) && bytes.subarray(0, 5).toString() === '%PDF-';
  const mediaType = isPdf ? 'application/pdf' : 'application/octet-stream';
  return asDownload({ name, bytes, mediaType });
}

@Injectable()
export class FilesService {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  async add(tx: EntityManager, file: NamedBytes): Promise<number> {
    const row = { ...file, sha256: sha256(file.bytes), createdAt: this.clock.now() };
    return (await tx.save(tx.create(StoredFile, row))).id;
  }

  get(id: number): Promise<StoredFile> {
    return findRow(this.db, StoredFile, id, 'file');
  }

  /** The ids of the files that have exactly these bytes. */
  async matching(bytes: Buffer): Promise<number[]> {
    const where = { sha256: sha256(bytes) };
    return (await this.db.find(StoredFile, { select: { id: true }, where })).map(({ id }) => id);
  }
}
