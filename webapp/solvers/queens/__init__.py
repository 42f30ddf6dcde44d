"""N queens, with pinned queens and blocked squares."""
