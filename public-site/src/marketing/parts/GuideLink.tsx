import { Download } from 'lucide-react';

export function GuideLink({ isMain, children }: { isMain?: boolean; children: string }) {
  return (
    <a
      className={isMain ? 'button button-main' : 'button button-outline'}
      href="/api/download-guide"
      target="_blank"
      rel="noopener"
    >
      <Download /> {children}
    </a>
  );
}
