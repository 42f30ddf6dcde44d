def test_the_palette_follows_the_dictionary(page, user):
    user.visits("/boggle?board=AN/OS&guess=año&dictionary=spanish")
    user.sees("AÑO is not on the board", "#headline")
