function generateParenthesis(n) {
  const results = [];
  const path = [];

  function isBalanced() {
    let depth = 0;
    for (const character of path) {
      depth += character === "(" ? 1 : -1;
      if (depth < 0) return false;
    }
    return depth === 0;
  }

  function build(opened, closed) { // @ start
    if (path.length === 2 * n) {
      if (!isBalanced()) return; // @ unbalanced
      results.push(path.join("")); // @ solution
      return;
    }
    path.push("("); // @ open
    build(opened + 1, closed); // @ open
    path.pop(); // @ undo_open
    path.push(")"); // @ close
    build(opened, closed + 1); // @ close
    path.pop(); // @ undo_close
  }

  build(0, 0);
  return results;
}
