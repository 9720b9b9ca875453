import re
from datetime import date, datetime, time, timedelta
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from odf.table import TableCell
from odf.text import P
from openpyxl import Workbook, load_workbook
from workbooks import save_workbook

from genkit.core.errors import GenkitError, UsageError
from genkit.inputs.columns import Meaning, Vocabulary
from genkit.inputs.spreadsheet import read_spreadsheet

WORDS = Vocabulary(
    {"name": Meaning("name|player", "your name", "who"), "slot": Meaning("(time)? slot")},
    needs=("name",),
)
both_workbooks = pytest.mark.parametrize("name", ["list.xlsx", "list.ods"])


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "list.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_spreadsheet(path, WORDS, **options)

    return read


def cells(table):
    return [
        (row.number, *(sheet.cell(name, index) for name in WORDS.meanings if name in sheet.columns))
        for sheet in table.sheets
        for index, row in enumerate(sheet.rows)
    ]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ('Name,Slot\n"Lee, Jo",1', 2),
        ("Name;Slot\r\nLee, Jo;1\r\n", 2),
        ("Name\tSlot\rLee, Jo\t1", 2),
        ("```csv\nName;Slot\nLee, Jo;1\n```", 3),
        ("sep=:\nName:Slot\nLee, Jo:1", 2),
        ('Games, games, games\n\n TIME_SLOT ;x;What is your name?\n;;\n1;; "Lee, Jo" ', 5),
        ("\ufeffPlayers\nName|Slot\n\u200bLee,\xa0Jo\x07\x1b[0m|1\nName|Slot", 3),
    ],
)
def test_text_as_people_save_it(read, text, number):
    assert cells(read(text)) == [(number, "Lee, Jo", "1")]


def test_a_lone_column_keeps_its_commas(read):
    assert cells(read("Name\nLee, Jo\nAl")) == [(2, "Lee, Jo"), (3, "Al")]


def test_a_line_break_in_a_cell_is_not_a_new_row(read):
    assert cells(read('Name\n"a\r\nb"\nc')) == [(2, "a\nb"), (3, "c")]


def test_quotes_typed_by_hand(read):
    assert cells(read('Name,Slot\n"Ace" Bell,1\nAl,2')) == [(2, '"Ace" Bell', "1"), (3, "Al", "2")]
    with pytest.raises(GenkitError, match="row 2: a quotation mark"):
        read('Name,Slot\n"Ace,1\nAl,2\n"Bo",3')


@pytest.mark.parametrize("row", ["Lee, Jo,1", "Lee,Jo,1", "Lee, Jo and Al,"])
def test_a_row_with_more_cells_than_headings_stops_the_run(read, row):
    with pytest.raises(GenkitError, match="row 3 has more cells than there are headings"):
        read(f"Age,Name,Slot\n8,Al,1\n9,{row}")


def test_a_separator_at_the_end_of_a_row_is_harmless(read):
    assert cells(read("Name,Slot\nAl,1,\nBo, 2, ")) == [(2, "Al", "1"), (3, "Bo", "2")]


def test_spaces_are_dropped_outside_quotes_only(read):
    text = 'Name,Slot\n "a ""b"" , c" , "d "" \ne"\n'
    assert cells(read(text)) == [(2, 'a "b" , c', 'd "\ne')]


def test_pasted_lists_must_have_their_columns_in_one_order(read):
    with pytest.raises(GenkitError, match="row 3 repeats the headings in another order"):
        read("Name,Slot\nAl,1\nSlot,Name\n2,Bo")


@pytest.mark.parametrize("error", ["#REF!", "#N/A", "#DIV/0!", "#NAME?", "#WERT!", "Err:502"])
def test_an_error_cell_stops_the_run_if_its_column_is_read(read, error):
    with pytest.raises(GenkitError, match="cell B3 shows"):
        read(f"Name,Slot\nAl,1\nBo,{error}")
    assert cells(read(f"Name,Fee\nAl,{error}")) == [(2, "Al")]


def test_encodings(read):
    assert not read("Name\nZoë".encode("utf-16")).notices
    assert "Windows-1252" in read("Name\nZoë Ås".encode("cp1252")).notices[0]
    assert cells(read("Name\nОльга".encode("cp1251"), encoding="cp1251")) == [(2, "Ольга")]
    with pytest.raises(UsageError, match="no encoding"):
        read("Name\nAl", encoding="runes")
    with pytest.raises(GenkitError, match="not in utf-8"):
        read(b"Name\nZo\xeb", encoding="utf-8")


def test_ambiguous_columns_are_listed_with_the_option_to_type(read):
    text = "Name,Player,Age\nAl,Bo,9"
    with pytest.raises(GenkitError, match=r'"Player" and "Age".*--column name="Player"'):
        read(text)
    assert cells(read(text, columns={"Name": "player"})) == [(2, "Bo")]
    with pytest.raises(GenkitError, match='--column name="B"'):
        read("Name,Name\nAl,Bo")
    assert cells(read("Name,Name\nAl,Bo", columns={"name": "B"})) == [(2, "Bo")]


def test_a_plain_heading_outranks_a_vague_one_and_a_column_can_be_ignored(read):
    assert cells(read("Who,Name,Slot\nAl,Bo,1", columns={"slot": ""})) == [(2, "Bo")]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", {}, "is empty"),
        ("Name\n", {}, "no rows below"),
        ("Title\nNaam,Spel\nAl,x", {}, '"Naam" and "Spel".*--column name='),
        ("Name\nAl", {"columns": {"name": "Nmae"}}, "Did you mean 'Name'"),
        ("Name\nAl", {"columns": {"slto": "Name"}}, "Did you mean 'slot'"),
        ("Name\nAl", {"sheets": ["One"]}, "no sheets"),
        (b"PK\x03\x04 cut short", {}, "damaged"),
        (b"\xd0\xcf\x11\xe0", {}, "old .xls"),
        (b"%PDF-1.4\nName", {}, "binary data"),
    ],
)
def test_what_cannot_be_read_says_why(read, content, options, message):
    with pytest.raises(GenkitError, match=message):
        read(content, **options)


def test_limits(read):
    assert len(read("Name\n" + "Al\n" * 20_000).sheets[0].rows) == 20_000
    with pytest.raises(GenkitError, match="more than 20,000 rows"):
        read("Name\n" + "Al\n" * 20_001)
    with pytest.raises(GenkitError, match="20 MB"):
        read(b"x" * 20_000_001)


@both_workbooks
def test_cells_read_as_they_were_typed(tmp_path, name):
    rows = [[], ["", "Name", "Slot"], ["", 3.0, time(10)], [], ["", 2.5, time(9, 5, 30)]]
    table = read_spreadsheet(save_workbook(tmp_path / name, One=rows), WORDS)
    ten = "10:00:00" if name.endswith("xlsx") else "10:00"
    assert cells(table) == [(3, "3", ten), (5, "2.5", "9:05:30")]


@both_workbooks
def test_choosing_a_sheet(tmp_path, name):
    path = save_workbook(tmp_path / name, Notes=[["Hello"]], Sat=[["Name"], ["Al"]])
    assert cells(read_spreadsheet(path, WORDS)) == [(2, "Al")]
    save_workbook(path, Sat=[["Name"], ["Al"]], Sun=[["Name"], ["Bo"]])
    with pytest.raises(GenkitError, match=r'"Sat" and "Sun".*--sheet'):
        read_spreadsheet(path, WORDS)
    assert cells(read_spreadsheet(path, WORDS, sheets=["sun"])) == [(2, "Bo")]
    assert cells(read_spreadsheet(path, WORDS, sheets=["Sat", "Sun"])) == [(2, "Al"), (2, "Bo")]


def test_a_cell_merged_down_belongs_to_each_row(tmp_path):
    rows = [["Name", "Slot"], ["Al", datetime(2027, 3, 6, 14)], ["Bo"]]
    xlsx = save_workbook(tmp_path / "list.xlsx", One=rows)
    book = load_workbook(xlsx)
    book.active.merge_cells("B2:B3")
    book.save(xlsx)
    assert cells(read_spreadsheet(xlsx, WORDS))[1] == (3, "Bo", "2027-03-06 14:00:00")
    rows[1][1] = TableCell(valuetype="float", value=2, numberrowsspanned=2)
    ods = save_workbook(tmp_path / "list.ods", One=rows)
    assert cells(read_spreadsheet(ods, WORDS))[1] == (3, "Bo", "2")


def xlsx_with(tmp_path, *slots):
    """A row for each value and number format."""
    book = Workbook()
    book.active.append(["Name", "Slot"])
    for row, (value, number_format) in enumerate(slots, 2):
        book.active.append(["Al", value])
        book.active.cell(row, 2).number_format = number_format
    book.save(tmp_path / "list.xlsx")
    return tmp_path / "list.xlsx"


def test_xlsx_cells_read_as_they_are_shown(tmp_path):
    shown = {
        "25%": (0.25, "0%"),
        "$2.50": (2.5, '"$"#,##0.00'),
        "+1": (1, "+0;-0;0"),
        "007": (7, "000"),
        "1/2": (0.5, "# ?/?"),
        "3 gp": (3, '0" gp"'),
        "Sat 2:00 PM": (datetime(2027, 3, 6, 14), "ddd h:mm AM/PM"),
        "2027-03-06": (date(2027, 3, 6), "mm-dd-yy"),
        "30:00": (timedelta(hours=30), "[h]:mm"),
        "1e+300": (1e300, "0.00"),
    }
    read = read_spreadsheet(xlsx_with(tmp_path, *shown.values()), WORDS)
    assert [slot for _, _, slot in cells(read)] == list(shown)


def test_xlsx_formulas_need_a_result_that_is_no_error(tmp_path):
    with pytest.raises(GenkitError, match="B2 is a formula with no stored result; cell B3 shows #"):
        read_spreadsheet(xlsx_with(tmp_path, ("=1+1", "General"), ("#REF!", "General")), WORDS)


@pytest.mark.parametrize(
    ("saved", "shown"), [('t="str"><f>1</f><v></v>', ""), ("><f>1</f><v>0.5</v>", "50%")]
)
def test_a_formula_reads_as_its_stored_result(tmp_path, saved, shown):
    path = tmp_path / "saved.xlsx"
    with ZipFile(xlsx_with(tmp_path, ("=1", "0%"))) as source, ZipFile(path, "w") as target:
        for name in source.namelist():
            text = source.read(name).decode()
            target.writestr(name, re.sub(r"><f>1</f><v( ?/>|></v>)", f" {saved}", text))
    assert cells(read_spreadsheet(path, WORDS)) == [(2, "Al", shown)]


def test_ods_cells_read_as_they_are_shown(tmp_path):
    def read(text, **attributes):
        cell = TableCell(**attributes)
        if text:
            cell.addElement(P(text=text))
        rows = [["Name", "Slot"], ["Al", cell]]
        return cells(read_spreadsheet(save_workbook(tmp_path / "list.ods", One=rows), WORDS))

    assert read("25%", valuetype="percentage", value=0.25) == [(2, "Al", "25%")]
    with pytest.raises(GenkitError, match="B2 shows #DIV/0!"):
        read("#DIV/0!", valuetype="string", stringvalue="", formula="of:=1/0")
    with pytest.raises(GenkitError, match="B2 is a formula with no stored result"):
        read("", formula="of:=1+1")


def test_huge_sparse_ranges_are_refused(tmp_path):
    xlsx = save_workbook(tmp_path / "list.xlsx", One=[["Name"], ["Al"]])
    book = load_workbook(xlsx)
    book.active["XFD1048576"] = "stray"
    book.save(xlsx)
    with pytest.raises(GenkitError, match="row 1,048,576 and column XFD"):
        read_spreadsheet(xlsx, WORDS)
    repeated = TableCell(valuetype="float", value=1, numbercolumnsrepeated=10**8)
    with pytest.raises(GenkitError, match="stray cells"):
        read_spreadsheet(save_workbook(tmp_path / "list.ods", One=[["Name"], [repeated]]), WORDS)


def test_a_workbook_that_unpacks_to_far_more_is_refused(tmp_path):
    path = save_workbook(tmp_path / "list.xlsx", One=[["Name"], ["Al"]])
    with ZipFile(path, "a", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/padding.xml", bytes(100_000_000))
    with pytest.raises(GenkitError, match="unpacks to more than"):
        read_spreadsheet(path, WORDS)
