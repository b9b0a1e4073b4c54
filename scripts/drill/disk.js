import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, rmdirSync, rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';

/** The most that it may grow to. A tmpfs takes only the memory that its files need. */
const SIZE = '6g';
const MEGABYTE = 2 ** 20;

const run = (program, ...args) => execFileSync(program, args, { stdio: 'pipe' });

/** A file system of the drill's own, so that filling it harms nothing else. */
export class Disk {
  /** Throws where mounting is not allowed. */
  constructor(path) {
    mkdirSync(path, { recursive: true });
    run('mount', '-t', 'tmpfs', '-o', `size=${SIZE},mode=700`, 'firstday-drill', path);
    this.path = path;
    this.ballast = join(path, 'ballast');
  }

  /** Shrinks it to little more than it holds, and takes up the rest. */
  fill() {
    const { blocks, bfree, bsize } = statfsSync(this.path);
    // Room for two segments of the write-ahead log, which PostgreSQL may be making at this moment.
    this.resize((blocks - bfree) * bsize + 40 * MEGABYTE);
    this.topUp();
  }

  /** PostgreSQL frees a little as it deletes files. */
  topUp() {
    try {
      for (;;) appendFileSync(this.ballast, Buffer.alloc(MEGABYTE));
    } catch (error) {
      if (error.code !== 'ENOSPC') throw error;
    }
  }

  free() {
    this.resize(SIZE);
    rmSync(this.ballast, { force: true });
  }

  resize(size) {
    run('mount', '-o', `remount,size=${size}`, this.path);
  }

  remove() {
    run('umount', '--lazy', this.path);
    rmdirSync(this.path);
  }
}
