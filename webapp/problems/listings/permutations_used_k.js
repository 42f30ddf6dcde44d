function permuteUnique(nums, k) {
  // Put equal items next to each other. // @ +repeats
  nums = [...nums].sort((a, b) => nums.indexOf(a) - nums.indexOf(b)); // @ +repeats
  const results = [];
  const path = [];
  const used = nums.map(() => false);

  function extend() { // @ start
    if (path.length === k) {
      results.push([...path]); // @ solution
      return;
    }
    for (let i = 0; i < nums.length; i++) {
      if (used[i]) continue; // @ used
      if (nums[i] === nums[i - 1] && !used[i - 1]) continue; // @ +repeats twin
      used[i] = true; // @ add
      path.push(nums[i]); // @ add
      extend(); // @ add
      path.pop(); // @ undo
      used[i] = false; // @ undo
    }
  }

  extend();
  return results;
}
