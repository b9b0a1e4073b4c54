import { FeeCalculator } from '../calculator/FeeCalculator';
import { Layout } from '../Layout';
import { ScrollToTop } from '../parts/ScrollToTop';
import { Contact } from './Contact';
import { Founders } from './Founders';
import { Guarantee } from './Guarantee';
import { Hero } from './Hero';
import { Problems } from './Problems';
import { Process } from './Process';
import { Stories } from './Stories';

export function LandingPage() {
  return (
    <Layout isHome>
      <Hero />
      <Problems />
      <FeeCalculator title="See what you’d keep." />
      <Process />
      <Guarantee />
      <Stories />
      <Founders />
      <Contact />
      <ScrollToTop />
    </Layout>
  );
}
