import { useContent } from '../../content';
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
  const { landing } = useContent();
  return (
    <Layout isHome>
      <Hero />
      <Problems />
      <FeeCalculator title={landing.feesHeading} />
      <Process />
      <Guarantee />
      <Stories />
      <Founders />
      <Contact />
      <ScrollToTop />
    </Layout>
  );
}
