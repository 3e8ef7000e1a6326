import { withBase } from 'vitepress';
import { type VNode, defineComponent, h, onMounted, onUnmounted, ref } from 'vue';

interface Props {
  /** The page to run, from the site's root. */
  src: string;
  title: string;
}

/**
 * A game in a frame, which runs only while it is on screen. Until it is clicked a button covers it, so that keys and
 * swipes go on scrolling the page.
 */
export const LiveFrame = defineComponent(
  (props: Props) => {
    const box = ref<HTMLElement>();
    const frame = ref<HTMLIFrameElement>();
    const isOnScreen = ref(false);
    const mayStart = ref(false);
    const hasKeys = ref(false);
    const mounted = new AbortController();

    onMounted(() => {
      mayStart.value = !matchMedia('(prefers-reduced-motion: reduce)').matches;
      const observer = new IntersectionObserver((entries) => {
        isOnScreen.value = entries.at(-1)!.isIntersecting;
        if (!isOnScreen.value) hasKeys.value = false;
      });
      observer.observe(box.value!);
      mounted.signal.addEventListener('abort', () => observer.disconnect());
      addEventListener('focus', () => (hasKeys.value = false), { signal: mounted.signal });
    });
    onUnmounted(() => mounted.abort());

    function play(): void {
      mayStart.value = true;
      hasKeys.value = true;
    }

    function focusIfPlayed(): void {
      if (hasKeys.value) frame.value?.contentWindow?.focus();
    }

    const game = (): VNode =>
      h('iframe', {
        ref: frame,
        src: withBase(props.src),
        title: props.title,
        allow: 'fullscreen; gamepad',
        inert: !hasKeys.value,
        onLoad: focusIfPlayed,
        onVnodeUpdated: focusIfPlayed,
      });

    return () =>
      h('div', { ref: box, class: ['live-frame', { 'has-keys': hasKeys.value }] }, [
        isOnScreen.value && mayStart.value && game(),
        !hasKeys.value && h('button', { type: 'button', class: 'cover', onClick: play }, h('span', 'Play')),
      ]);
  },
  { props: ['src', 'title'] },
);
