import { type ReactNode, useState } from 'react';
import { messageOf } from '../../api/http';
import { RecordLink } from '../../ui/RecordLink';
import { useReload } from '../../ui/useAction';
import { useLeaveWarning } from '../../ui/useLeaveWarning';
import { uploadResume, uploadResumeToRole } from './uploadResume';

/** Sends files to the resume inbox one at a time, for a role or for the pool alone. */
export function useResumeUploads(jobRoleId?: number) {
  const reload = useReload();
  const [left, setLeft] = useState(0);
  const [remarks, setRemarks] = useState<[isRefusal: boolean, text: ReactNode][]>([]);

  // What has been sent is kept, but closing the tab would lose the rest.
  useLeaveWarning(left > 0);

  async function send(files: File[]) {
    setRemarks([]);
    setLeft((now) => now + files.length);
    const remark = (isRefusal: boolean, text: ReactNode) =>
      setRemarks((now) => [...now, [isRefusal, text]]);
    for (const file of files) {
      try {
        const { candidateId } = await (jobRoleId
          ? uploadResumeToRole(file, jobRoleId)
          : uploadResume(file));
        if (candidateId)
          remark(
            false,
            <>
              {file.name} is already held{jobRoleId && ', and its candidate is in this pipeline'}:{' '}
              <RecordLink resource="candidates" id={candidateId}>
                see the candidate
              </RecordLink>
            </>,
          );
      } catch (thrown) {
        remark(true, `${file.name} was not added. ${messageOf(thrown)}`);
      }
      setLeft((now) => now - 1);
    }
    await reload();
  }

  return { jobRoleId, left, remarks, send: (files: File[]) => void send(files) };
}

export type ResumeUploads = ReturnType<typeof useResumeUploads>;
