function combinationSum(candidates, target) {
  candidates = [...new Set(candidates)].sort((a, b) => a - b); // @ +reuse
  candidates = [...candidates].sort((a, b) => a - b); // @ -reuse
  const results = [];
  const path = [];

  function extend(start, left) { // @ start
    if (left === 0) {
      results.push([...path]); // @ solution
      return;
    }
    if (left < 0) return; // @ -too_big overshot
    for (let i = start; i < candidates.length; i++) {
      if (i > start && candidates[i] === candidates[i - 1]) continue; // @ -reuse twin
      if (candidates[i] > left) break; // @ +too_big too_big
      path.push(candidates[i]); // @ add
      extend(i, left - candidates[i]); // @ +reuse add
      extend(i + 1, left - candidates[i]); // @ -reuse add
      path.pop(); // @ undo
    }
  }

  extend(0, target);
  return results;
}
