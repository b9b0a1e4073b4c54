import { ArrowRight } from 'lucide-react';
import { useContent } from '../../content';
import { Figures } from '../parts/Figures';
import { ShortlistPicture } from './ShortlistPicture';

export function Hero() {
  const { figures, landing } = useContent();
  return (
    <section className="hero" id="home">
      <div className="container hero-grid">
        <div className="hero-words">
          <p className="eyebrow">{landing.heroEyebrow}</p>
          <h1 className={landing.heroHeadline.length > 60 ? 'long' : undefined}>
            {landing.heroHeadline}
          </h1>
          <p className="lead">{landing.heroLead}</p>
          <div className="actions">
            <a className="button button-main" href="/booking">
              Start Hiring <ArrowRight />
            </a>
            <a className="button button-outline" href="/free-guide">
              Get the Free Hiring Guide
            </a>
          </div>
        </div>
        <ShortlistPicture />
      </div>
      <div className="container">
        <Figures figures={figures.slice(0, 3)} />
      </div>
    </section>
  );
}
