"""Letter combinations of a phone number (LeetCode 17)."""
