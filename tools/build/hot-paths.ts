/**
 * The firmware's functions that run while a player waits, the most urgent group first. The build gives their globals
 * the places that Espruino searches first, and keeps rarely run code out of them.
 */
export const HOT_PATHS = [
  // From an edge to the picture of a shift, a turn or a fall.
  `onEdge toggle onGamePress advanceToEdge showMove press pressLeft pressRight holdDirection shift shiftPiece moveTo
   markMoved turn turnPiece takeShape pressDown startSoftDrop fall lowerPiece respond showEvents lightGhost showPiece
   stampPiece showColumns encodeColumns`,
  // A lock, up to the next piece's picture; and a blocked move.
  `hardDrop lock spinOfPiece addToStack enterNext takeNext enter enterPiece startFalling showNewPiece drawLockedPiece
   drawGauge drawScore drawHeadline drawNext showScene showPicture removeFullRows lowerSkyline scoreLock tallyLock
   drawRareChanges drawRows drawCurtain drawCurtainHalves lockPoints collides tuckUnder kick`,
  // Every wake, and what follows the picture.
  `ring setAlarm onDeadline advance step fallUntil repeatShift setGameAlarm nextDeadline blinkGhost onGameRelease ignore settleBefore
   completeAction noteMove touchDown leaveGround playEffect stepEffect stepMusic setTone`,
].map((names) => names.trim().split(/\s+/));
