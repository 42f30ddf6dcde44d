from urllib.parse import urlencode

from hypothesis import strategies as st

from tests.inputs import Inputs
from tests.inputs.debug import FIB

INPUTS = Inputs(
    small=st.just({"reference": FIB, "call": "n = 5"}),
    edit=("title", "Rabbits", "Not ready yet.", "x" * 200, "too long"),
    typed=[FIB, "fib(4)", "n = 3", "0 <= n <= 9", "n > 20", f"{FIB}// {'long ' * 500}"],
    starts=[f"/exercise?{urlencode({'reference': FIB, 'call': 'fib(5)'})}", "/exercise"],
)
