import { statfs } from 'node:fs/promises';
import { dirname } from 'node:path';

/** On the disk that a folder is on, or would be on if it were made. */
export async function freeMegabytes(folder: string): Promise<number> {
  try {
    const { bavail, bsize } = await statfs(folder);
    return Math.floor((bavail * bsize) / 1e6);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    if (isMissing && dirname(folder) !== folder) return freeMegabytes(dirname(folder));
    throw error;
  }
}
