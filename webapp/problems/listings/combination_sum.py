class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates = sorted(set(candidates))  # @ +reuse
        candidates = sorted(candidates)  # @ -reuse
        results, path = [], []

        def extend(start, left):  # @ start
            if left == 0:
                results.append(path[:])  # @ solution
                return
            if left < 0:  # @ -too_big overshot
                return  # @ -too_big overshot
            for i in range(start, len(candidates)):
                if i > start and candidates[i] == candidates[i - 1]:  # @ -reuse twin
                    continue  # @ -reuse twin
                if candidates[i] > left:  # @ +too_big too_big
                    break  # @ +too_big too_big
                path.append(candidates[i])  # @ add
                extend(i, left - candidates[i])  # @ +reuse add
                extend(i + 1, left - candidates[i])  # @ -reuse add
                path.pop()  # @ undo

        extend(0, target)
        return results
