import type { ReviewResumeDto } from '@firstday/backend/api';
import { useQuery } from '@tanstack/react-query';
import { fetchBlob } from '../../../api/http';
import { drawPdf } from './draw-pdf';

/** A drawn page takes about 12 MB, so the rest wait until they are asked for. */
export const PAGES = { first: 3, most: 12 };

export const isPhoto = ({ mediaType }: ReviewResumeDto) => mediaType.startsWith('image/');

export const isDrawable = (resume: ReviewResumeDto) =>
  resume.status !== 'broken' && (resume.mediaType === 'application/pdf' || isPhoto(resume));

async function drawPhoto({ url, name }: ReviewResumeDto) {
  const image = Object.assign(new Image(), { src: url, alt: `A photo of the resume: ${name}` });
  await image.decode();
  return { pages: [image as HTMLElement], total: 1 };
}

/** A resume's pages as elements, which are made off the screen so that the next can be ready. */
export const useDrawing = (resume: ReviewResumeDto | null | undefined, mostPages = PAGES.first) =>
  useQuery({
    queryKey: ['resume-pages', resume?.id, mostPages],
    enabled: Boolean(resume && isDrawable(resume)),
    async queryFn({ signal }) {
      if (!resume) return null;
      if (isPhoto(resume)) return drawPhoto(resume);
      const file = await fetchBlob('/api/admin/resumes/{id}/file', { path: { id: resume.id } });
      return drawPdf(file, mostPages, signal);
    },
    // A stored file never changes.
    staleTime: 'static',
    gcTime: 2_000,
    structuralSharing: false,
  });
