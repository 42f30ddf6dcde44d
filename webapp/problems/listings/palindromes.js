function partition(s) {
  const letters = [...s];
  const results = [];
  const path = [];
  const isPalindrome = (piece) => piece === [...piece].reverse().join("");

  function cut(start) { // @ start
    if (start === letters.length) {
      if (!path.every(isPalindrome)) return; // @ -early_check late_check
      results.push([...path]); // @ solution
      return;
    }
    for (let end = start + 1; end <= letters.length; end++) {
      const piece = letters.slice(start, end).join("");
      if (!isPalindrome(piece)) continue; // @ +early_check early_check
      path.push(piece); // @ cut
      cut(end); // @ cut
      path.pop(); // @ undo
    }
  }

  cut(0);
  return results;
}
