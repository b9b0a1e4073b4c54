import { Box, Tab, Tabs, Typography } from '@mui/material';
import { useState } from 'react';
import { keepOnlyLogo } from './keepOnlyLogo';
import { hairline } from './surfaces';

interface MailFormatsProps {
  /** The frame's name. */
  title: string;
  html?: string | null;
  text?: string | null;
  /** A sample's links lead nowhere. */
  isSample?: boolean;
}

/** With no picture but the logo, or staff reading it would count as the client opening it. */
function pageOf(html: string, isSample: boolean) {
  const page = new DOMParser().parseFromString(html, 'text/html');
  keepOnlyLogo(page);
  for (const link of page.querySelectorAll('a'))
    if (isSample) link.inert = true;
    else link.target = '_blank';
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

/** An email as it looks, and as plain text. */
export function MailFormats({ title, html, text, isSample = false }: MailFormatsProps) {
  const [format, setFormat] = useState<'html' | 'text'>('html');
  return (
    <>
      <Tabs
        value={format}
        onChange={(_, chosen: typeof format) => setFormat(chosen)}
        aria-label="Format"
        sx={{ borderBottom: hairline }}
      >
        <Tab value="html" label="As it looks" />
        <Tab value="text" label="Plain text" />
      </Tabs>
      {format === 'html' ? (
        <Box
          component="iframe"
          title={title}
          sandbox={isSample ? '' : 'allow-popups allow-popups-to-escape-sandbox'}
          srcDoc={pageOf(html ?? '', isSample)}
          sx={{ display: 'block', width: '100%', height: 760, border: 0 }}
        />
      ) : (
        <Typography sx={{ p: 2, whiteSpace: 'pre-wrap' }}>{text}</Typography>
      )}
    </>
  );
}
