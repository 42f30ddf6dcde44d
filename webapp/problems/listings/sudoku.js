function solveSudoku(board) {
  const n = board.length;
  const box = Math.sqrt(n);
  const cells = board.flatMap((line, r) =>
    line.map((_, c) => [r, c]));

  function options([row, column]) {
    const top = row - (row % box);
    const left = column - (column % box);
    const seen = new Set();
    for (let i = 0; i < n; i++) {
      seen.add(board[row][i]);
      seen.add(board[i][column]);
      seen.add(board[top + Math.floor(i / box)][left + (i % box)]);
    }
    return [..."123456789"].filter((d) => d <= n && !seen.has(d));
  }

  function fill() { // @ start
    const blanks = cells.filter(([r, c]) => board[r][c] === ".");
    if (blanks.length === 0) return true; // @ solution
    blanks.sort((a, b) => options(a).length - options(b).length); // @ +fewest_first
    const [row, column] = blanks.shift();
    const digits = options([row, column]);
    for (const digit of digits) {
      board[row][column] = digit; // @ write
      if (blanks.some((b) => options(b).length === 0)) { // @ +forward_check forward_check
        board[row][column] = "."; // @ +forward_check forward_check
        continue; // @ +forward_check forward_check
      } // @ +forward_check
      if (fill()) return true; // @ write return
      board[row][column] = "."; // @ undo
    }
    return false; // @ stuck
  }

  for (const [r, c] of cells) { // @ +clashing
    const given = board[r][c]; // @ +clashing
    board[r][c] = "."; // @ +clashing
    const fits = given === "." || options([r, c]).includes(given); // @ +clashing
    board[r][c] = given; // @ +clashing
    if (!fits) return; // @ +clashing clash
  } // @ +clashing
  fill();
}
