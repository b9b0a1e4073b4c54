import { useContent } from '../../content';
import { Wordmark } from '../../ui/Wordmark';

/** The guide's cover, over a page of its scorecard. */
export function GuidePicture() {
  const { tradingName, guideTitle } = useContent();
  return (
    <div className="guide-picture" aria-hidden>
      <div className="guide-page">
        {[0, 1, 2, 3, 4, 5].map((row) => (
          <p key={row}>
            {[0, 1, 2, 3].map((score) => (
              <i key={score} className={score === 3 - (row % 2) ? 'marked' : undefined} />
            ))}
          </p>
        ))}
      </div>
      <div className="guide-cover">
        <Wordmark name={tradingName} isOnDark />
        <p>{guideTitle}</p>
      </div>
    </div>
  );
}
