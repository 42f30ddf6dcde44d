from urllib.parse import urlencode

from hypothesis import strategies as st

from tests.inputs import Inputs

FIB = "function fib(n) {\n  return n < 2 ? n : fib(n - 1) + fib(n - 2);\n}\n"
NO_EMPTY_SET = "function subsets(nums) {\n  return nums.map((n) => [n]);\n}\n"

INPUTS = Inputs(
    small=st.just({"code": FIB}),
    edit=("task", "78", "Is your solution right?", "0", "The task"),
    typed=[FIB, NO_EMPTY_SET, f"{FIB}console.log(fib(3));", f"{FIB}// {'long ' * 500}", "fib(4)", "n = 3"],
    starts=[
        f"/debug?{urlencode({'code': FIB, 'call': 'fib(5)'})}",
        f"/subsets?{urlencode({'items': '1,2', 'code': NO_EMPTY_SET})}",
        "/debug?language=javascript",
        f"/debug?{urlencode({'code': FIB.replace('< 2', '< 3'), 'reference': FIB, 'call': 'fib(5)'})}",
    ],
)
