"""One file for each task, which names it TASK. docs/adding-a-task.md says how to add one."""
