import { ArrowRight } from 'lucide-react';

export function DiscoveryCall() {
  return (
    <section className="closing section-sand">
      <div className="container">
        <h2>Let’s talk about your next hire.</h2>
        <p className="lead">
          A free 30-minute consultation on the role, the pay and how quickly it can be filled. No
          obligation.
        </p>
        <a className="button button-main" href="/booking#discovery">
          Book a Discovery Call <ArrowRight />
        </a>
      </div>
    </section>
  );
}
