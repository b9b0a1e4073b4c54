import type { ShownDto } from '@firstday/backend/api';
import { useEffect, useState } from 'react';
import './portal.css';
import { FullProfile, Summary } from './Shown';

/** The console frames this, and posts it a candidate as staff type. It fetches nothing. */
export default function PreviewPage() {
  const [shown, setShown] = useState<ShownDto>();
  useEffect(() => {
    const listen = ({ origin, data }: MessageEvent<ShownDto>) =>
      origin === location.origin && 'candidate' in Object(data) && setShown(data);
    addEventListener('message', listen);
    // The console sizes the frame, and takes the first of these to mean that it can post.
    const sizes = new ResizeObserver(() =>
      parent.postMessage({ height: document.body.offsetHeight }, location.origin),
    );
    sizes.observe(document.body);
    return () => {
      removeEventListener('message', listen);
      sizes.disconnect();
    };
  }, []);
  return (
    <div className="portal-preview">
      {shown && (
        <>
          <p className="eyebrow">Their card</p>
          <div className="candidate">
            <Summary shown={shown} />
          </div>
          <p className="eyebrow">When they open it</p>
          {/* Its links work only for the client. */}
          <div className="portal-panel" onClickCapture={(event) => event.preventDefault()}>
            <h3>{shown.candidate.name}</h3>
            <FullProfile shown={shown} />
          </div>
        </>
      )}
    </div>
  );
}
