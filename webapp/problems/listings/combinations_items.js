function combine(nums, k) {
  // Put equal items next to each other. // @ +repeats
  nums = [...nums].sort((a, b) => nums.indexOf(a) - nums.indexOf(b)); // @ +repeats
  const results = [];
  const path = [];

  function pick(start) { // @ start
    if (path.length === k) {
      results.push([...path]); // @ solution
      return;
    }
    for (let i = start; i < nums.length; i++) {
      if (nums.length - i < k - path.length) return; // @ +enough_left enough_left
      if (i > start && nums[i] === nums[i - 1]) continue; // @ +repeats twin
      path.push(nums[i]); // @ pick
      pick(i + 1); // @ pick
      path.pop(); // @ undo
    }
  }

  pick(0);
  return results;
}
