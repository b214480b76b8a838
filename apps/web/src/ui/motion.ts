/** For motion that is driven from script. The style sheets mind the preference themselves. */
export const motionIsWelcome = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches;
