/**
 * The firmware's functions that run while a player waits, the most urgent group first. The build gives their globals
 * the places that Espruino searches first, and keeps rarely run code out of them.
 */
export const HOT_PATHS = [
  // From an edge to the picture of a shift, a turn or a fall.
  `onEdge toggle handleButton playButton gameTime advance nextDeadline press pressSide shift shiftPiece place noteMove
   pressOther turnPiece pressDown setSoftDrop step fallUntil lowerPiece respond showEvents lightGhost showPiece
   stampPiece showColumns encodeColumns`,
  // Every wake, and a blocked move.
  `fire handleWake recheckButtons playWake catchUp repeatShift animate blinkGhost scheduleWake playDeadline recheckAt
   setAlarm collides tuckUnder kick touchDown leaveGround`,
  // A lock, up to the next piece's picture.
  `hardDrop lock spinOfPiece addToStack tallyLock enterNext takeNext enter enterPiece restorePiece startFalling
   showNewPiece drawLock drawRows drawGauge drawScore drawHeadline drawNext drawPreview showScene showPicture
   removeFullRows lowerSkyline drawCurtain`,
].map((names) => names.trim().split(/\s+/));
