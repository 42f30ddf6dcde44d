"""The My code tab. The code runs in the visitor's browser; the server deals its inputs and explains its run."""
