// A game by turns, in a tab.

/** Plays until the turn is over. Returns its link, unless the game had already ended. */
export async function takeTurn(tab) {
  let state = await tab.settled();
  while (state.screen === "play" && !state.turnLink) state = await tab.move();
  return state.turnLink;
}

/** Opens a friend's link in a tab that already has the game. */
export async function follow(tab, link) {
  const before = await tab.settled();
  await tab.page.goto(link);
  return tab.settled(({ position, turnLink }) => position !== before.position && !turnLink);
}
