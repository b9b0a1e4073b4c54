import { Layout } from '../Layout';
import { Hero } from './Hero';

export function LandingPage() {
  return (
    <Layout>
      <Hero />
    </Layout>
  );
}
