import type { Theme } from 'vitepress';
import DefaultTheme from 'vitepress/theme';
import { LiveExample } from './live-example.js';
import { LiveFrame } from './live-frame.js';
import './theme.css';
import './live.css';
import './home.css';

export default {
  extends: DefaultTheme,
  enhanceApp({ app }) {
    app.component('LiveExample', LiveExample).component('LiveFrame', LiveFrame);
  },
} satisfies Theme;
