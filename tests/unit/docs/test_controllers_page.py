from tests.support.table import page


def test_the_page_says_what_the_controllers_declare():
    assert page.PAGE.read_text() == page.current(), "run python -m tests.support.table.page"
