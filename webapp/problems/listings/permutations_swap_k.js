function permuteUnique(nums, k) {
  const results = [];

  function fill(i) { // @ start
    if (i === k) {
      results.push(nums.slice(0, k)); // @ solution
      return;
    }
    const tried = new Set(); // @ +repeats
    for (let j = i; j < nums.length; j++) {
      if (tried.has(nums[j])) continue; // @ +repeats tried
      tried.add(nums[j]); // @ +repeats
      [nums[i], nums[j]] = [nums[j], nums[i]]; // @ swap
      fill(i + 1); // @ swap
      [nums[i], nums[j]] = [nums[j], nums[i]]; // @ undo
    }
  }

  fill(0);
  return results;
}
