import type { ArchiveDto, ErrorDto } from '@firstday/backend/api';
import { LIMITS } from '@firstday/backend/limits';

const CUT_OFF = 'The upload was cut off. Check your connection and try again, or split the zip.';

interface Sending {
  progressId: string;
  onSent: (percent: number) => void;
}

/** Not through `api`, as `fetch` cannot say how much it has sent. */
export function uploadZip(file: File, { progressId, onSent }: Sending): Promise<ArchiveDto> {
  return new Promise((resolve, reject) => {
    if (file.size > LIMITS.archiveMegabytes * 1e6)
      throw new Error(
        `The zip is larger than the limit of ${LIMITS.archiveMegabytes} MB. Split it, and import each part.`,
      );
    // eslint-disable-next-line no-restricted-globals
    const request = new XMLHttpRequest();
    request.open('POST', `/api/admin/resume-archives?progressId=${progressId}`);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => onSent(Math.floor((100 * loaded) / total));
    request.onerror = () => reject(new Error(CUT_OFF));
    request.onload = () => {
      const otherwise = `The server answered with error ${request.status}. A proxy in front of it may limit uploads.`;
      if (request.status === 201) resolve(request.response as ArchiveDto);
      else reject(new Error((request.response as ErrorDto | null)?.message ?? otherwise));
    };
    const form = new FormData();
    form.set('file', file);
    request.send(form);
  });
}
