import io

from station.spreadsheet import Sheet


def test_text_is_quoted_and_numbers_are_not():
    sheet = Sheet(file := io.StringIO(), ["a", "b"])
    sheet.add(["x;=3+3", "=1", 'a"b', -1.5, None])
    assert file.getvalue() == 'a,b\r\n"x;=3+3","\'=1","a""b",-1.5,\r\n'
