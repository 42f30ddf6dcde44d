"""N queens (LeetCode 51 and 52), with pinned queens and blocked squares."""
