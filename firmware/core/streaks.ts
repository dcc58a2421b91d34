/** Clears in a row, before this lock. */
export let combo = 0;
/** 1 if the last clear was four lines or a T-spin. */
export let backToBack = 0;

export function setCombo(clears: number): void {
  combo = clears;
}

export function setBackToBack(difficult: number): void {
  backToBack = difficult;
}
