class Solution:
    def permuteUnique(self, nums: list[int], k: int) -> list[list[int]]:
        results = []

        def fill(i):  # @ start
            if i == k:
                results.append(nums[:k])  # @ solution
                return
            tried = set()  # @ +repeats
            for j in range(i, len(nums)):
                if nums[j] in tried:  # @ +repeats tried
                    continue  # @ +repeats tried
                tried.add(nums[j])  # @ +repeats
                nums[i], nums[j] = nums[j], nums[i]  # @ swap
                fill(i + 1)  # @ swap
                nums[i], nums[j] = nums[j], nums[i]  # @ undo

        fill(0)
        return results
