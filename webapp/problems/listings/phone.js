function letterCombinations(digits) {
  if (digits === "") return [];
  const keys = ["", "", "abc", "def", "ghi",
    "jkl", "mno", "pqrs", "tuv", "wxyz"];
  const results = [];
  const path = [];

  function spell(index) { // @ start
    if (index === digits.length) {
      results.push(path.join("")); // @ solution
      return;
    }
    for (const letter of keys[digits[index]]) {
      path.push(letter); // @ add
      spell(index + 1); // @ add
      path.pop(); // @ undo
    }
  }

  spell(0);
  return results;
}
