function exist(board, word) {
  const supply = board.flat().join(""); // @ +letter_counts
  const count = (text, letter) => text.split(letter).length - 1; // @ +letter_counts
  if ([...word].some((x) => count(word, x) > count(supply, x))) { // @ +letter_counts letter_counts
    return false; // @ +letter_counts letter_counts
  } // @ +letter_counts letter_counts
  const steps = [[-1, 0], [0, -1], [0, 1], [1, 0]];
  steps.push([-1, -1], [-1, 1], [1, -1], [1, 1]); // @ +diagonals
  steps.sort((a, b) => a[0] - b[0] || a[1] - b[1]); // @ +diagonals
  const used = board.map((row) => row.map(() => false));
  const path = []; // @ -early_check

  function extend(rest, choices) { // @ start
    if (!rest) return true; // @ +early_check solution
    if (!rest) return path.join("") === word; // @ -early_check solution misspelt
    for (const [r, c] of choices) {
      const tile = board[r][c];
      if (!rest.startsWith(tile)) continue; // @ +early_check early_check
      if (tile === "#") continue; // @ -early_check blocked
      if (used[r][c]) continue; // @ used
      const near = steps
        .map(([down, across]) => [r + down, c + across])
        .filter(([row, column]) => board[row]?.[column]);
      used[r][c] = true; // @ use
      path.push(tile); // @ -early_check use
      if (extend(rest.slice(tile.length), near)) return true; // @ use return
      used[r][c] = false; // @ undo
      path.pop(); // @ -early_check undo
    }
    return false;
  }

  return extend(word, board.flatMap((row, r) => row.map((_, c) => [r, c])));
}
