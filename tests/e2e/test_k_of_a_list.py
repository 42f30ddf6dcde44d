from playwright.sync_api import expect


def test_ones_own_items_take_the_place_of_n_and_give_it_back(visit):
    user = visit("/combinations")
    expect(user.box("unique")).to_be_hidden()
    user.types("pool", "a b a c")
    user.sees("There are 3 combinations")
    expect(user.box("n")).to_be_hidden()
    user.box("unique").uncheck()
    user.sees("There are 4 combinations")
    assert user.query == {"pool": "a,b,a,c", "k": "3", "unique": "false"}
    user.box("pool").fill("")
    expect(user.box("n")).to_have_value("4")
    user.types("n", "5")
    user.sees("There are 10 combinations")
    assert user.query == {"n": "5", "k": "3"}


def test_taking_only_some_of_the_items(visit):
    user = visit("/permutations")
    user.types("take", "2")
    user.sees("There are 12 permutations")
    user.box("take").fill("")
    user.sees("There are 24 permutations")
