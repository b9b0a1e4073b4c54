import { prepare } from './lib/prepare.js';

prepare();
