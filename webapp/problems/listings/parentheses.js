function generateParenthesis(n) {
  const results = [];
  const path = [];

  function build(opened, closed) { // @ start
    if (path.length === 2 * n) {
      results.push(path.join("")); // @ solution
      return;
    }
    if (opened < n) { // @ all_opened
      path.push("("); // @ open
      build(opened + 1, closed); // @ open
      path.pop(); // @ undo_open
    }
    if (closed < opened) { // @ nothing_to_close
      path.push(")"); // @ close
      build(opened, closed + 1); // @ close
      path.pop(); // @ undo_close
    }
  }

  build(0, 0);
  return results;
}
