import { withBase } from 'vitepress';
import { type VNode, defineComponent, h, ref } from 'vue';
import { LiveFrame } from './live-frame.js';

interface Props {
  /** The program's page, from the site's root. */
  src: string;
  kind: 'page' | 'core';
}

/** A program's source, which is the slot, beside its picture or what it prints. */
export const LiveExample = defineComponent(
  (props: Props, { slots }) => {
    // A new key makes a new frame.
    const runs = ref(0);

    const picture = (): VNode[] => [
      h(LiveFrame, { key: runs.value, src: props.src, title: 'The program, running' }),
      h('div', { class: 'tools' }, [
        h('button', { type: 'button', onClick: () => runs.value++ }, 'Restart'),
        h('a', { href: withBase(props.src), target: '_blank' }, 'Open in a new tab'),
      ]),
    ];
    const output = (): VNode[] => [
      h('div', { class: 'tools' }, 'What it prints, run in this page'),
      h('iframe', { src: withBase(props.src), title: 'What the program prints', loading: 'lazy', height: 53 }),
    ];

    return () =>
      h('div', { class: ['live-example', props.kind] }, [
        h('div', { class: 'result' }, props.kind === 'page' ? picture() : output()),
        h('div', { class: 'source' }, slots.default?.()),
      ]);
  },
  { props: ['src', 'kind'] },
);
