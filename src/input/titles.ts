/** "swapShoulder" as "Swap Shoulder". */
export const titleOf = (name: string): string =>
  name[0].toUpperCase() + name.slice(1).replace(/[A-Z]/g, ' $&');
