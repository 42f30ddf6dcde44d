class Solution:
    def permuteUnique(self, nums: list[int], k: int) -> list[list[int]]:
        # Put equal items next to each other.  # @ +repeats
        nums = sorted(nums, key=nums.index)  # @ +repeats
        results, path = [], []
        used = [False] * len(nums)

        def extend():  # @ start
            if len(path) == k:
                results.append(path[:])  # @ solution
                return
            for i in range(len(nums)):
                if used[i]:  # @ used
                    continue  # @ used
                if i and nums[i] == nums[i - 1] and not used[i - 1]:  # @ +repeats twin
                    continue  # @ +repeats twin
                used[i] = True  # @ add
                path.append(nums[i])  # @ add
                extend()  # @ add
                path.pop()  # @ undo
                used[i] = False  # @ undo

        extend()
        return results
