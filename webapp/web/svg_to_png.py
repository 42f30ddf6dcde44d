"""A script: SVG on standard input, PNG on standard output.

resvg holds the interpreter's lock while it draws. In a process of its own it stalls no other request, and can be
stopped when time is up.
"""

import re
import sys

import font_roboto
import resvg_py

# Roboto comes with the app, so a host needs no fonts. The host's are loaded only for scripts that Roboto lacks.
_BEYOND_ROBOTO = re.compile("[\u0530-\u1dff\u2190-\U0010ffff]")

if __name__ == "__main__":
    svg = sys.stdin.buffer.read().decode()
    sys.stdout.buffer.write(
        resvg_py.svg_to_bytes(
            svg_string=svg,
            font_files=[font_roboto.Roboto, font_roboto.RobotoBold],
            sans_serif_family="Roboto",
            skip_system_fonts=not _BEYOND_ROBOTO.search(svg),
        )
    )
