import { formatMoney } from '@firstday/backend/money';
import { ArrowRight } from 'lucide-react';
import { useContent } from '../../content';
import { Figures } from '../parts/Figures';
import { ShortlistPicture } from './ShortlistPicture';

export function Hero() {
  const { defaultFeeCents, figures } = useContent();
  return (
    <section className="hero" id="home">
      <div className="container hero-grid">
        <div className="hero-words">
          <p className="eyebrow">Sales, solar and admin hiring across Australia</p>
          <h1>Interviews this week. No fee until their first day.</h1>
          <p className="lead">
            We find and screen the candidates, then book the best straight into your calendar. You
            pay one flat {formatMoney(defaultFeeCents)} when your hire starts, and never a
            commission.
          </p>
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
