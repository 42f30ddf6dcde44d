class Solution:
    def combine(self, nums: list[int], k: int) -> list[list[int]]:
        # Put equal items next to each other.  # @ +repeats
        nums = sorted(nums, key=nums.index)  # @ +repeats
        results, path = [], []

        def pick(start):  # @ start
            if len(path) == k:
                results.append(path[:])  # @ solution
                return
            for i in range(start, len(nums)):
                if len(nums) - i < k - len(path):  # @ +enough_left enough_left
                    return  # @ +enough_left enough_left
                if i > start and nums[i] == nums[i - 1]:  # @ +repeats twin
                    continue  # @ +repeats twin
                path.append(nums[i])  # @ pick
                pick(i + 1)  # @ pick
                path.pop()  # @ undo

        pick(0)
        return results
