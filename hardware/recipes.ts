// The ways to build the handheld on its circuit board. The first is the recommended one.
export const RECIPES = {
  aa: { title: 'ESP32 with three AA cells', board: 'esp32', battery: 'aa' },
  lipo: { title: 'ESP32 with a LiPo cell', board: 'esp32', battery: 'lipo' },
  pico: { title: 'Espruino Pico with a LiPo cell', board: 'pico', battery: 'lipo' },
} as const;

export type RecipeName = keyof typeof RECIPES;
export const RECIPE_NAMES = Object.keys(RECIPES) as RecipeName[];

/** Something that only some recipes use names the board or the battery that it goes with. */
export interface Optional {
  only?: (typeof RECIPES)[RecipeName]['board' | 'battery'];
}

export function isUsedIn(recipe: RecipeName, { only }: Optional): boolean {
  return !only || only === RECIPES[recipe].board || only === RECIPES[recipe].battery;
}
